<script setup lang="ts">
import { computed } from 'vue';
import { isWon } from '#shared/outpost/raid/events';
import { PERKS } from '#shared/outpost/raid/perks';
import { enemyText } from '#shared/outpost/texts/year/narrator';
import { DAYS, SEASONS } from '#shared/outpost/year/calendar';
import type { YearView } from '#shared/outpost/year/views';
import IconWon from '~icons/lucide/check';
import IconChief from '~icons/lucide/crown';
import IconRaid from '~icons/lucide/swords';
import IconLost from '~icons/lucide/flame';

import FarmArt from '../../../art/farm/FarmArt.vue';
import { t } from '../../../common/texts';
import { rankText } from '../place/landSights';

/** The year as a line, with its raids, and what is known of the next. */
const { year } = defineProps<{ year: YearView }>();
const words = computed(() => t.value.outpost.yearScreen.calendar);

const share = (day: number): string => `${(100 * (day - 0.5)) / DAYS}%`;

const frost = computed(() => words.value.frost(year.rules.lastGrowingDay));
const raids = computed(() =>
  year.raids.map(({ day, threat, hasChief, rank, result }) => {
    const { raidEndings } = t.value.outpost.year.story;
    const label = `${words.value.raid(day, threat, hasChief)} ${result ? raidEndings[result.ending] : rankText(rank)}`;
    if (!result) return { day, label, icon: hasChief ? IconChief : IconRaid, state: 'ahead' };
    return isWon(result.ending)
      ? { day, label, icon: IconWon, state: 'won' }
      : { day, label, icon: IconLost, state: 'lost' };
  }),
);
const outlook = computed(() => {
  const next = year.raids.find(({ result }) => !result);
  if (!next || year.ending) return undefined;
  const { report, day, scoutsOn } = year;
  return {
    when: [
      words.value.raidIn(next.day - day, next.threat),
      // The threat counts heads, and does not say how much tougher each has grown.
      ...(next.rank ? [words.value.tougher(PERKS[next.rank].hp ?? 0)] : []),
    ].join(' · '),
    rank: rankText(next.rank) || undefined,
    who: report ? enemyText(t.value, report.faction, report.chief) : words.value.scouts(scoutsOn),
  };
});
</script>

<template>
  <section class="calendar plaque" :aria-label="words.title">
    <div class="year">
      <span v-for="season in SEASONS" :key="season" class="season" :class="season">
        {{ t.outpost.year.names.seasons[season] }}
      </span>
      <span
        class="frost"
        role="img"
        :style="{ left: share(year.rules.lastGrowingDay + 1.6) }"
        :aria-label="frost"
        :data-hint="frost"
        ><FarmArt id="frost" width="1.15em" height="1.15em"
      /></span>
      <span class="past" :style="{ width: share(year.day) }" />
      <span
        v-for="{ day, label, icon, state } in raids"
        :key="day"
        class="raid"
        :class="state"
        role="img"
        :style="{ left: share(day) }"
        :aria-label="label"
        :data-hint="label"
      >
        <component :is="icon" aria-hidden="true" />
      </span>
    </div>
    <p v-if="outlook" class="small" :data-hint="outlook.rank">
      <b>{{ outlook.when }}</b> {{ outlook.who }}
    </p>
  </section>
</template>

<style scoped>
.calendar {
  display: flex;
  align-items: center;
  gap: 1.3rem;
}
.year {
  position: relative;
  display: grid;
  flex: 1;
  grid-template-columns: repeat(4, 1fr);
  gap: 2px;
  height: 1.9rem;
}
.season {
  height: 1.45rem;
  border-bottom: 0.35rem solid var(--colour);
  color: var(--colour);
  font-size: var(--text-small);
  line-height: 0.9;
}
.spring {
  --colour: #a6de6c;
}
.summer {
  --colour: #ffd75e;
}
.autumn {
  --colour: #f5a05a;
}
.winter {
  --colour: #bfe4fb;
}
.past {
  position: absolute;
  top: 1.1rem;
  height: 0.35rem;
  background: #241a2bb0;
  transition: width 0.8s;
}
.past::after {
  position: absolute;
  z-index: 1;
  top: 0.3rem;
  right: -0.4rem;
  border: solid transparent;
  border-width: 0 0.4rem 0.65rem;
  border-bottom-color: #fff;
  content: '';
}
.frost {
  position: absolute;
  z-index: 1;
  top: 0.7rem;
  display: flex;
  translate: -50%;
}
.raid {
  position: absolute;
  top: 0.62rem;
  display: grid;
  place-items: center;
  width: 1.3rem;
  height: 1.3rem;
  border-radius: 50%;
  background: #a8322a;
  font-size: 0.75rem;
  translate: -50%;
}
.won {
  background: #2c7b3c;
}
.lost {
  background: #5c5566;
}
/* Of one width, so that the year's line keeps its length as the words change. */
p {
  display: grid;
  min-width: 22rem;
  line-height: 1.15;
}
</style>

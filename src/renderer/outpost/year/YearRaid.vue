<script setup lang="ts">
import { computed } from 'vue';
import type { TableView } from '#shared/outpost/raid/contract';
import type { ShownYear } from '#shared/outpost/year/contract';
import IconHome from '~icons/lucide/house';
import FarmArt from '../../art/farm/FarmArt.vue';
import AppButton from '../../common/AppButton.vue';
import { useView } from '../../common/bridge';
import { useKeys } from '../../common/keys';
import { t } from '../../common/texts';
import { nameIn } from '../fight/describe';
import FightTable from '../fight/FightTable.vue';
import type { Campaign } from '../fight/campaign';
import type { Setting } from '../scene/state';
import { HOURS } from '../setting';
import RelicShelf from './bar/RelicShelf.vue';
import { take } from './moves';
import { growthOf, sceneryOf } from './place/scenery';

/** A raid of the year, on the year's land, with what it would cost. Mount one for each raid. */
const { year, raid } = defineProps<{ year: ShownYear; raid: TableView }>();
const runs = useView('outpost.runs');
const words = computed(() => t.value.outpost.yearScreen.raid);

// The land stays as it was at dusk. What the raid does to it, the raid shows.
const dusk = year;
const setting: Setting = {
  season: dusk.season,
  light: HOURS[raid.faction],
  yard: [],
  scenery: (layout) => sceneryOf(dusk, layout),
};
const sown = computed(() => ({
  ...raid,
  // So that the volunteers keep the faces that they have by day.
  seed: dusk.seed,
  fields: raid.fields.map((beds, lane) =>
    beds.map((bed, index) => {
      const growing = dusk.fields.filter((field) => field.lane === lane)[index]?.growing;
      return { ...bed, growth: growing && growthOf(growing) };
    }),
  ),
}));

const mortals = computed(() => raid.units.filter(({ id }) => year.stakes?.mortal.includes(id)));
const campaign = computed((): Campaign => {
  const { now = 0, afterRound = 0, afterRetreat = 0 } = year.stakes ?? {};
  const dying = mortals.value.filter(({ id }) => raid.forecast.falls.includes(id));
  const names = t.value.format.list(dying.map(({ id }) => nameIn(raid, id)));
  const isFatal = afterRound >= year.hope;
  return {
    teaches: runs.value.played === 0 && !year.raids.some(({ result }) => result),
    stake:
      afterRound > 0 && !raid.outcome
        ? {
            figures: `${year.hope} → ${Math.max(0, year.hope - afterRound)}`,
            words: words.value.stake(now, afterRound),
          }
        : undefined,
    retreat:
      raid.isDecisive || afterRetreat >= year.hope
        ? words.value.lastRetreat
        : words.value.retreat(afterRetreat),
    peril:
      isFatal && afterRound > now
        ? words.value.despair
        : dying.length > 0
          ? words.value.dying(names, dying.length)
          : undefined,
  };
});

useKeys({ KeyN: () => raid.outcome && take(year.next) });
</script>

<template>
  <FightTable :raid="sown" :setting :campaign>
    <template #land="{ layout, styleOf }"
      ><RelicShelf class="relics" :relics="year.relics" />
      <div
        v-for="{ id, place } in mortals"
        :key="id"
        class="mortal"
        :style="styleOf(layout.placeBox(place))"
      >
        <span class="plaque small"><FarmArt id="bandage" /> {{ words.mortal }}</span>
      </div>
    </template>
    <p v-if="year.stakes?.now" class="cost">
      <FarmArt id="hope" /> <b>{{ words.stake(year.stakes.now, 0) }}</b>
    </p>
    <AppButton look="primary" :icon="IconHome" aria-keyshortcuts="N" @click="take(year.next)">
      {{ words.home }}
    </AppButton>
  </FightTable>
</template>

<style scoped>
.relics {
  position: absolute;
  bottom: 0.1rem;
  left: 0.5rem;
  font-size: 0.75rem;
}
.cost {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 0.3rem;
}
.mortal {
  display: flex;
  align-items: start;
  justify-content: center;
  pointer-events: none;
}
.mortal > span.plaque {
  display: flex;
  align-items: center;
  gap: 0.15rem;
  padding: 0 0.4rem;
  white-space: nowrap;
}
</style>

<script setup lang="ts">
import { computed } from 'vue';
import { SIDES } from '#shared/battle/races';
import { editLines } from '#shared/battle/texts/phrases';
import { sum } from '#shared/lists';
import { t } from '../../common/texts';
import type { Standing } from '../scene/standing';
import { useBattle } from '../store';
import { usePlayback } from './playback';

const { units } = defineProps<{ units: Standing[] }>();
const store = useBattle();
const playback = usePlayback();

const squads = computed(() =>
  SIDES.map((side) => {
    const own = units.filter((unit) => unit.side === side);
    return {
      side,
      race: store.battle.setup[side],
      standing: t.value.battle.arena.standing(own.filter(({ hp }) => hp > 0).length, own.length),
      strength: sum(own.map(({ hp }) => hp)) / sum(own.map(({ fullHp }) => fullHp)),
    };
  }),
);

const edits = computed(() => editLines(t.value, store.battle.setup.edits).join('; '));

const title = computed(() => {
  const { log, ladder, matchup } = t.value.battle;
  const { rung, setup } = store.battle;
  const { turn, toss, move } = playback.frame;
  const round = turn ? toss?.round : move?.round;
  if (round) return log.round(round);
  return rung ? ladder.rungs[rung].name : matchup(setup);
});
</script>

<template>
  <div class="heading" :class="{ over: playback.frame.outcome }">
    <div
      v-for="squad in squads"
      :key="squad.side"
      :class="['squad plaque', squad.side]"
      :data-race="squad.race"
    >
      <h2>{{ t.battle.races[squad.race] }}</h2>
      <span v-if="store.battle.command?.side === squad.side" class="badge">
        {{ t.battle.arena.yours }}
      </span>
      <span class="standing small">{{ squad.standing }}</span>
      <div class="strength"><i :style="{ width: `${100 * squad.strength}%` }" /></div>
    </div>
    <div v-show="!playback.frame.outcome" class="middle plaque">
      <h3>{{ title }}</h3>
      <div class="about">
        <span class="seed" :data-hint="store.battle.seed">
          {{ t.common.seed.label }}: <span class="selectable">{{ store.battle.seed }}</span>
        </span>
        <span v-if="edits" class="badge" tabindex="0" :data-hint="edits">
          {{ t.battle.arena.editedRules }}<span class="visually-hidden">: {{ edits }}</span>
        </span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.heading {
  position: absolute;
  inset: 0.6rem 0.6rem auto;
  display: grid;
  grid-template: 'light middle dark' / max(26%, 16rem) minmax(0, 1fr) max(26%, 16rem);
  align-items: start;
  gap: 0.5rem;
}
.squad {
  display: flex;
  flex-wrap: wrap;
  grid-area: light;
  align-items: baseline;
  gap: 0.15rem 0.4rem;
  padding: 0.25rem 0.65rem 0.5rem;
}
/* Beside the log there is no room for both them and the result's ribbon. */
@container (width < 58rem) {
  .over .squad {
    visibility: hidden;
  }
}
.dark {
  flex-direction: row-reverse;
  grid-area: dark;
}
h2 {
  color: var(--race);
}
.standing {
  flex: 1;
  text-align: right;
  white-space: nowrap;
}
.dark .standing {
  text-align: left;
}
.strength {
  display: flex;
  flex-direction: inherit;
  width: 100%;
  height: 0.4rem;
  border-radius: 1rem;
  background: #ffffff2b;
}
.strength i {
  border-radius: inherit;
  background: var(--race);
}
.middle {
  grid-area: middle;
  justify-self: center;
  max-width: 100%;
  padding: 0.2rem 0.8rem 0.25rem;
  text-align: center;
  white-space: nowrap;
}
.about {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.4rem;
  font-size: 0.75rem;
}
.seed,
h3 {
  overflow: hidden;
  text-overflow: ellipsis;
}
.selectable {
  white-space: pre;
}
.about .badge {
  font-size: 0.72rem;
}
</style>

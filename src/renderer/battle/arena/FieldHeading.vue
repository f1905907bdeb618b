<script setup lang="ts">
import { computed } from 'vue';
import { SIDES } from '#shared/battle/races';
import { editLines } from '#shared/battle/texts/phrases';
import { sum } from '#shared/lists';
import { t } from '../../common/texts';
import { useBattle } from '../store';
import { usePlayback } from './playback';

const store = useBattle();
const playback = usePlayback();

const squads = computed(() =>
  SIDES.map((side) => {
    const units = playback.frame.units.filter((unit) => unit.side === side);
    return {
      side,
      race: store.battle.setup[side],
      standing: t.value.battle.arena.standing(
        units.filter(({ hp }) => hp > 0).length,
        units.length,
      ),
      strength: sum(units.map(({ hp }) => hp)) / sum(units.map(({ fullHp }) => fullHp)),
    };
  }),
);

const edits = computed(() => editLines(t.value, store.battle.setup.edits).join('; '));

const title = computed(() => {
  const { log, ladder, matchup } = t.value.battle;
  const { rung, setup } = store.battle;
  const round = playback.frame.move?.round;
  if (round) return log.round(round);
  return rung ? ladder.rungs[rung].name : matchup(setup);
});
</script>

<template>
  <div class="heading">
    <div
      v-for="squad in squads"
      :key="squad.side"
      :class="['squad', squad.side]"
      :data-race="squad.race"
    >
      <h2>{{ t.battle.races[squad.race] }}</h2>
      <span v-if="store.battle.command?.side === squad.side" class="badge">
        {{ t.battle.arena.yours }}
      </span>
      <span class="small">{{ squad.standing }}</span>
      <div class="strength"><i :style="{ scale: `${squad.strength} 1` }" /></div>
    </div>
    <div class="middle">
      <h3>{{ title }}</h3>
      <div class="about small">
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
  display: grid;
  grid-template: 'light middle dark' / max(31%, 15.5rem) minmax(0, 1fr) max(31%, 15.5rem);
  align-items: center;
  gap: 0.6rem;
  height: 2.7rem;
  padding: 0 0.3rem;
}
.squad {
  display: flex;
  flex-wrap: wrap;
  grid-area: light;
  align-items: baseline;
  gap: 0.15rem 0.5rem;
}
.dark {
  flex-direction: row-reverse;
  grid-area: dark;
}
h2 {
  color: var(--race);
}
.strength {
  width: 100%;
  height: 0.35rem;
  overflow: hidden;
  border-radius: 1rem;
  background: color-mix(in srgb, var(--ink) 14%, transparent);
}
.strength i {
  display: block;
  height: 100%;
  background: var(--race);
  transform-origin: left;
  transition: scale var(--flight) var(--flight);
}
.dark .strength i {
  transform-origin: right;
}
.middle {
  grid-area: middle;
  text-align: center;
  white-space: nowrap;
}
.about {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.4rem;
}
.seed {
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

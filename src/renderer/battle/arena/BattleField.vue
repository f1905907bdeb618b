<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { SIDES } from '#shared/battle/races';
import IconBuff from '~icons/game-icons/upgrade';
import { t } from '../../common/texts';
import { useBattle } from '../store';
import FieldHeading from './FieldHeading.vue';
import { formationOf, placed } from './formation';
import MoveEffect from './MoveEffect.vue';
import { usePlayback } from './playback';
import UnitCard from './UnitCard.vue';

const store = useBattle();
const playback = usePlayback();
const formation = computed(() => formationOf(playback.frame.units));

// A blow sets out from where its mover stood, and lands where its target stood, before the move.
const before = shallowRef(formation.value);
watch(formation, (now, last) => (before.value = playback.isActed ? last : now));
</script>

<template>
  <section class="battlefield" :aria-label="t.battle.arena.field">
    <svg
      v-for="side in SIDES"
      :key="side"
      :class="['land', side]"
      :data-race="store.battle.setup[side]"
      aria-hidden="true"
    >
      <ellipse cx="12%" cy="104%" rx="70%" ry="42%" />
      <ellipse cx="0" cy="100%" rx="48%" ry="62%" />
    </svg>
    <FieldHeading />
    <div
      :key="playback.frame.serial"
      class="ground"
      :style="{ '--cell-width': formation.cell.width, '--cell-height': formation.cell.height }"
    >
      <div
        v-for="side in SIDES"
        :key="side"
        class="dais"
        :style="placed({ x: formation.daisX[side], y: 50 })"
      >
        <span>{{ t.battle.arena.privilegedGroup }}</span>
        <IconBuff aria-hidden="true" />
      </div>
      <div
        v-for="[id, home] in formation.homes"
        :key="id"
        class="cell home"
        :style="placed(home)"
      />
      <UnitCard
        v-for="unit in playback.frame.units"
        :key="unit.id"
        class="cell"
        :style="placed(formation.spots.get(unit.id))"
        :unit="unit"
      />
      <MoveEffect
        v-if="playback.frame.move"
        :key="playback.frame.position"
        :class="{ aiming: playback.frame.turn }"
        :move="playback.frame.move"
        :before="before.spots"
        :after="formation.spots"
      />
    </div>
  </section>
</template>

<style scoped>
.battlefield {
  position: relative;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.3rem;
  padding: 0.5rem 0.6rem 0.6rem;
  isolation: isolate;
}
.land {
  --tint: color-mix(in srgb, var(--race-deep) 30%, transparent);
  position: absolute;
  z-index: -1;
  width: 100%;
  height: 100%;
  /* Left to itself, a mixed colour blends in Oklab, which is slow to draw without a GPU. */
  background: linear-gradient(90deg in srgb, var(--tint), transparent) 0 / 58% no-repeat;
  fill: var(--race-deep);
  fill-opacity: 0.11;
}
.land.dark {
  scale: -1 1;
}
.ground {
  position: relative;
  container-type: size;
}
.cell,
.dais {
  position: absolute;
  width: calc(var(--cell-width) * 0.9cqw);
  height: calc(var(--cell-height) * 0.92cqh);
  translate: calc(var(--x) * 1cqw - 50%) calc(var(--y) * 1cqh - 50%);
}
.home {
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
  scale: 0.94;
}
.dais {
  display: grid;
  grid-template-rows: 1fr auto 1fr;
  justify-items: center;
  width: calc(var(--cell-width) * 0.97cqw);
  height: 100cqh;
  padding: 0.5rem 0;
  border: 1px solid color-mix(in srgb, var(--gold) 45%, transparent);
  border-radius: var(--radius-large);
  background: radial-gradient(closest-side, #e9b92e38, #e9b92e0f);
  color: var(--gold);
  container-type: inline-size;
}
.dais span {
  font-size: min(0.8rem, 9cqw);
  font-weight: 600;
}
.dais svg {
  width: 42cqw;
  height: 42cqw;
  opacity: 0.22;
}
@container (max-width: 5rem) {
  .dais span {
    visibility: hidden;
  }
}
</style>

<script setup lang="ts">
import { computed } from 'vue';
import { HP_DECIMALS } from '#shared/battle/narrator';
import type { UnitView } from '#shared/battle/views';
import IconGrave from '~icons/game-icons/tombstone';
import { t } from '../../common/texts';
import { MOVE_ICONS, PORTRAITS } from '../emblems';

/** A unit's portrait, name and HP. `threat` is the damage that it is about to be offered. */
const { unit } = defineProps<{ unit: UnitView; threat: number }>();
const hp = computed(() => t.value.format.number(unit.hp, HP_DECIMALS));
</script>

<template>
  <span class="card-face" :class="{ dead: unit.hp === 0, diseased: unit.diseased }">
    <span class="picture">
      <component :is="PORTRAITS[unit.race][unit.role]" class="portrait" />
      <IconGrave class="grave" />
    </span>
    <span class="name">{{ t.battle.roles[unit.race][unit.role] }} {{ unit.number }}</span>
    <span class="health" :class="{ low: unit.hp <= unit.fullHp / 4 }">
      <i class="lost" :style="{ scale: `${unit.hp / unit.fullHp} 1` }" />
      <i :style="{ scale: `${Math.max(0, unit.hp - threat) / unit.fullHp} 1` }" />
      <b :style="{ '--length': hp.length }">{{ hp }}</b>
    </span>
    <component :is="MOVE_ICONS.disease" v-if="unit.diseased" class="mark" data-action="disease" />
  </span>
</template>

<style scoped>
.card-face {
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
  gap: 1cqmin;
  padding: 4cqmin;
  border: 1px solid #ffffff38;
  border-radius: inherit;
  background: radial-gradient(90% 75% at 50% 28%, #ffffff2e, #00000047) var(--race-deep);
  box-shadow: 0 2px 5px #0005;
  color: #fff;
  font-size: min(12cqw, 15cqh, 1.1rem);
  line-height: 1.2;
}
.card-face,
.picture svg {
  transition: background-color, opacity, scale, rotate;
  transition-duration: calc(var(--beat) * 0.6);
  transition-delay: var(--flight);
}
.diseased {
  background-image: repeating-linear-gradient(135deg, #a3c92c66 0 7%, #0000004d 7% 14%);
}
.dead {
  background-color: #55515c;
  box-shadow: none;
  scale: 0.94;
}
.picture {
  position: relative;
}
.picture svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  color: #fff6e2;
}
.dead .portrait {
  opacity: 0;
  rotate: 70deg;
  scale: 0.5;
}
.grave {
  opacity: 0;
  scale: 0.8 0;
  transform-origin: bottom;
}
.dead .grave {
  opacity: 0.5;
  scale: 0.8;
}
.name {
  font-weight: 600;
  white-space: nowrap;
}
.health {
  position: relative;
  overflow: hidden;
  border-radius: 0.3rem;
  background: #16131a;
}
.health i {
  position: absolute;
  inset: 0;
  background: #2b7d3d;
  transform-origin: left;
  transition: scale calc(var(--beat) * 0.1) var(--flight);
}
.low i {
  background: #b3261e;
}
.health .lost {
  background: #94630a;
  transition: scale calc(var(--beat) * 0.4) calc(var(--flight) * 1.6);
}
.health b {
  font-size: min(1em, 145cqw / var(--length));
  position: relative;
}
.mark {
  position: absolute;
  top: -0.2rem;
  left: -0.2rem;
  width: 32cqmin;
  height: 32cqmin;
  padding: 3cqmin;
  border: 1px solid #fff;
  border-radius: 50%;
  background: var(--action-deep);
}
@container (max-width: 3.9rem) or (max-height: 3.6rem) {
  .name {
    display: none;
  }
  .health {
    grid-row: 3;
    font-size: 24cqmin;
  }
}
</style>

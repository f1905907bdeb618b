<script setup lang="ts">
import { computed } from 'vue';
import type { Move } from '#shared/battle/log';
import { HP_DECIMALS } from '#shared/battle/narrator';
import IconDeath from '~icons/lucide/skull';
import { t } from '../../common/texts';
import { MOVE_ICONS } from '../emblems';
import { placed, type Spot } from './formation';

/** One move acted out: something flies, bursts, and leaves its number over the target. */
const { move, before, after } = defineProps<{
  move: Move;
  before: Map<string, Spot>;
  after: Map<string, Spot>;
}>();

const target = computed(() => move.target ?? move.actor);
const path = computed(() => {
  const [from, to] = [before.get(move.actor), before.get(target.value)];
  const facing = (to?.x ?? 0) < (from?.x ?? 0) ? -1 : 1;
  return { ...placed(to), '--from-x': from?.x, '--from-y': from?.y, '--facing': facing };
});
/** It stays after the blow, so that a paused field still shows who struck whom. */
const trail = computed(() => {
  const [from, to] = [after.get(move.actor), after.get(target.value)];
  return { x1: `${from?.x}%`, y1: `${from?.y}%`, x2: `${to?.x}%`, y2: `${to?.y}%` };
});
const caption = computed(() => {
  const { battle, format } = t.value;
  if (move.action === 'attack') return `−${format.number(move.damage, HP_DECIMALS)}`;
  return move.ability ? battle.abilities[move.ability] : '…';
});
</script>

<template>
  <div class="effect" :data-action="move.action" aria-hidden="true">
    <template v-if="move.ability">
      <svg class="trail"><line v-bind="trail" /></svg>
      <span class="missile" :style="path"><component :is="MOVE_ICONS[move.ability]" /></span>
      <span class="burst" :class="{ deadly: move.died }" :style="path">
        <IconDeath v-if="move.died" />
        <component :is="MOVE_ICONS[move.ability]" v-else-if="move.action !== 'attack'" />
      </span>
    </template>
    <span class="number" :class="{ heavy: move.died }" :style="placed(after.get(target))">
      {{ caption }}
    </span>
  </div>
</template>

<style scoped>
.effect {
  position: absolute;
  inset: 0;
  pointer-events: none;
}
.effect > span {
  position: absolute;
  z-index: 2;
  translate: calc(var(--x) * 1cqw - 50%) calc(var(--y) * 1cqh - 50%);
}
.missile,
.burst {
  display: grid;
  place-items: center;
  width: 11cqh;
  height: 11cqh;
  border-radius: 50%;
  opacity: 0;
}
span svg {
  width: 76%;
  height: 76%;
}
.missile {
  background: var(--action-deep);
  box-shadow:
    0 0 0 2px #fff,
    0 0 1.4rem 0.3rem var(--action-deep);
  color: #fff;
  animation: fly var(--flight) cubic-bezier(0.4, 0, 0.9, 0.7);
}
.missile svg {
  scale: var(--facing) 1;
}
.burst {
  border: 0.25rem solid #fff;
  background: color-mix(in srgb, var(--action-deep) 70%, transparent);
  color: #fff;
  animation: burst calc(var(--beat) * 0.6) ease-out var(--flight);
}
[data-action='curse'] .burst {
  animation-name: wring;
}
[data-action='disease'] .burst {
  border: 0;
  box-shadow: 0 0 1.5rem 1rem #8db31d;
}
.burst.deadly {
  border: 0;
  background: #16131a;
  animation: depart var(--beat) ease-out var(--flight);
}
.number {
  padding: 0 0.45em;
  border: 2px solid #fff;
  border-radius: 1em;
  background: var(--action-deep);
  box-shadow: 0 2px 6px #0007;
  color: #fff;
  font-size: max(1rem, 4.2cqh);
  font-weight: 800;
  white-space: nowrap;
  transform: translateY(calc(var(--cell-height) * -0.36cqh));
  animation: float calc(var(--beat) * 0.55) ease-out var(--flight) backwards;
}
.effect:not([data-action='attack']) .number {
  font-size: max(0.85rem, 3cqh);
}
/* The top of a card is for what the player's next blow would do. */
.aiming .number {
  transform: translateY(calc(var(--cell-height) * -0.06cqh));
}
.heavy {
  background: #16131a;
}
.trail {
  position: absolute;
  z-index: -1;
  width: 100%;
  height: 100%;
  stroke: light-dark(var(--action-deep), #ffffffb0);
  stroke-width: 0.22rem;
  stroke-dasharray: 0 0.55rem;
  stroke-linecap: round;
  animation: appear var(--flight) var(--flight) backwards;
}
@keyframes appear {
  from {
    opacity: 0;
  }
}
@keyframes fly {
  from {
    opacity: 1;
    translate: calc(var(--from-x) * 1cqw - 50%) calc(var(--from-y) * 1cqh - 50%);
    scale: 0.5;
  }
  to {
    opacity: 1;
  }
}
@keyframes burst {
  from {
    opacity: 1;
  }
  to {
    scale: 2.6;
  }
}
@keyframes wring {
  from {
    opacity: 0.6;
    scale: 3;
  }
  70% {
    opacity: 1;
  }
  to {
    rotate: 1turn;
    scale: 0.3;
  }
}
@keyframes depart {
  0%,
  40% {
    opacity: 1;
  }
  to {
    transform: translateY(-70%);
    scale: 2;
  }
}
@keyframes float {
  from {
    opacity: 0;
    transform: translateY(20%) scale(1.5);
  }
  15% {
    opacity: 1;
  }
}
</style>

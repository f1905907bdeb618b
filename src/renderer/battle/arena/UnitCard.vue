<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import type { UnitView } from '#shared/battle/views';
import IconHint from '~icons/lucide/lightbulb';
import IconKill from '~icons/lucide/skull';
import { t } from '../../common/texts';
import { MOVE_ICONS } from '../emblems';
import { useBattle } from '../store';
import { useLogFilter } from './logFilter';
import { useOrders } from './orders';
import { usePlayback } from './playback';
import UnitFace from './UnitFace.vue';

/** A unit on the field. A click aims at it on the player's move, and otherwise filters the log. */
const { unit } = defineProps<{ unit: UnitView }>();
const [store, playback, orders, filter] = [useBattle(), usePlayback(), useOrders(), useLogFilter()];
const button = useTemplateRef('button');

const choice = computed(() => orders.choices.find(({ target }) => target === unit.id));
const isAimedAt = computed(() => orders.aimed?.target === unit.id);
const isHinted = computed(
  () => orders.hinted?.target === unit.id && orders.hinted.ability === orders.ability,
);

const looks = computed(() => {
  const { move, turn } = playback.frame;
  return {
    [unit.side]: true,
    privileged: unit.privileged,
    moving: (turn?.mover ?? move?.actor) === unit.id,
    striking: move?.actor === unit.id && move.action !== 'wait',
    struck: move?.target === unit.id && move.action === 'attack',
    aimed: isAimedAt.value,
    advised: isHinted.value,
  };
});

const label = computed(() => {
  const { battle, format } = t.value;
  const { states, hp } = battle.arena;
  const parts = [
    store.narrator.name(unit.id),
    unit.hp === 0 ? states.dead : hp(store.narrator.hp(unit.hp), format.number(unit.fullHp)),
    unit.privileged && states.privileged,
    unit.diseased && states.diseased,
    choice.value?.action === 'attack' && battle.log.damage(store.narrator.blow(choice.value)),
    choice.value?.kills && battle.command.kills,
    isHinted.value && states.hinted,
  ];
  return parts.filter(Boolean).join(', ');
});

function press(): void {
  if (orders.turn) void orders.give(unit.id);
  // In command, a click that comes a moment early must not hide most of the log.
  else if (!store.battle.command) filter.unit = filter.unit === unit.id ? undefined : unit.id;
}

function aim(): void {
  if (choice.value && !isAimedAt.value) orders.aimAt(unit.id);
}

// The focus follows the aim, so that Enter gives the order; but only a hint takes it from a control.
watch(
  [() => orders.aimed, () => orders.hinted, button],
  () => {
    const isBusy = document.activeElement?.matches('input, select, [role=dialog] *, .moves *');
    if (isAimedAt.value && (isHinted.value || !isBusy))
      button.value?.focus({ preventScroll: true });
  },
  { flush: 'post' },
);
</script>

<template>
  <button
    ref="button"
    type="button"
    class="unit"
    :class="looks"
    :data-unit="unit.id"
    :data-race="unit.race"
    :tabindex="isAimedAt ? 0 : -1"
    :aria-label="label"
    :aria-pressed="store.battle.command ? undefined : filter.unit === unit.id"
    @mousedown.prevent
    @keydown.space.prevent="playback.toggle"
    @click="press"
    @pointermove="aim"
  >
    <UnitFace class="face" :unit="unit" :threat="choice?.damage ?? 0" />
    <span v-if="choice" class="offer" :data-action="choice.action">
      <IconHint v-if="isHinted" class="hinted" />
      <template v-if="choice.action === 'attack'">
        −{{ store.narrator.hp(choice.damage) }}<IconKill v-if="choice.kills" />
      </template>
      <component :is="MOVE_ICONS[choice.ability]" v-else />
    </span>
  </button>
</template>

<style scoped>
.unit {
  --forward: 1;
  border-radius: var(--radius);
  outline-offset: 3px;
  container-type: size;
  /* A unit steps into or out of the privileged group once the move has landed. */
  transition: translate calc(var(--beat) * 0.45) ease-in-out calc(var(--flight) * 1.3);
}
.dark {
  --forward: -1;
}
.privileged,
.moving,
.aimed {
  z-index: 1;
}
/* Above the number that the last blow left on it. */
.advised {
  z-index: 3;
}
.privileged .face {
  box-shadow:
    0 0 0 2px #f2c84b,
    0 0 1.1rem #f2c84b;
}
.face {
  outline-offset: 2px;
}
.moving .face {
  outline: 3px solid var(--ink);
}
.aimed .face {
  outline: 3px solid var(--accent);
}
[aria-pressed='true'] .face {
  outline: 3px dotted var(--ink);
}
.striking .face {
  animation: lunge calc(var(--flight) * 1.4) ease-out;
}
.struck .face {
  animation: reel calc(var(--beat) * 0.4) ease-out var(--flight);
}
.offer {
  position: absolute;
  top: -0.2rem;
  right: -0.2rem;
  display: flex;
  align-items: center;
  gap: 0.15em;
  min-height: 1.5em;
  padding: 0 0.4em;
  border: 1px solid #fff;
  border-radius: 1rem;
  background: var(--action-deep);
  color: #fff;
  font-size: clamp(0.6rem, 15cqmin, 1.1rem);
  font-weight: 700;
}
.hinted {
  color: #ffe27a;
}
@keyframes lunge {
  35% {
    translate: calc(var(--forward) * 14%) 0;
    scale: 1.07;
  }
}
@keyframes reel {
  20% {
    translate: calc(var(--forward) * -10%) 0;
    rotate: calc(var(--forward) * -5deg);
  }
  60% {
    rotate: calc(var(--forward) * 2deg);
  }
}
</style>

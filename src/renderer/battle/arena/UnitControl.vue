<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { t } from '../../common/texts';
import { useBattle } from '../store';
import { useLogFilter } from './logFilter';
import { useOrders } from './orders';
import { usePlayback } from './playback';
import UnitMarks from './UnitMarks.vue';

/**
 * The button over a figure. A click aims at it on the player's move, and otherwise filters the
 * log. Its props are plain values, so that a move redraws only the units that it changes.
 */
const { id, hp, privileged, diseased } = defineProps<{
  id: string;
  hp: number;
  privileged: boolean;
  diseased: boolean;
  x: number;
  y: number;
  size: number;
  isTabStop: boolean;
}>();
const emit = defineEmits<{ point: [id: string, isOn: boolean] }>();
const [store, playback, orders, filter] = [useBattle(), usePlayback(), useOrders(), useLogFilter()];
const button = useTemplateRef('button');

const choice = computed(() => orders.choices.find(({ target }) => target === id));
const isAimedAt = computed(() => orders.aimed?.target === id);
const isHinted = computed(
  () => orders.hinted?.target === id && orders.hinted.ability === orders.ability,
);
const isFocus = computed(() => hp > 0 && playback.frame.focus === id);
/** What the main process says of it, while the player is deciding. */
const prospects = computed(() =>
  orders.turn && hp > 0 ? playback.frame.units.find((unit) => unit.id === id) : undefined,
);
const threat = computed(() =>
  prospects.value?.side === store.battle.command?.side ? undefined : prospects.value?.blow,
);

const label = computed(() => {
  const { arena, command, log } = t.value.battle;
  const { narrator } = store;
  const parts = [
    narrator.name(id),
    hp === 0 ? arena.states.dead : arena.hp(narrator.hp(hp), narrator.hp(narrator.unit(id).fullHp)),
    privileged && arena.states.privileged,
    diseased && arena.states.diseased,
    prospects.value?.toMove && command.toMove,
    threat.value && command.hitsFor(narrator.hp(threat.value)),
    isFocus.value && arena.states.focus,
    choice.value?.action === 'attack' && log.damage(narrator.blow(choice.value)),
    choice.value?.kills && command.kills,
    isHinted.value && arena.states.hinted,
  ];
  return parts.filter(Boolean).join(', ');
});

function press(): void {
  if (orders.turn) void orders.give(id);
  // In command, a click that comes a moment early must not hide most of the log.
  else if (!store.battle.command) filter.follow(id);
}

function aim(): void {
  if (choice.value && !isAimedAt.value) orders.aimAt(id);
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
    :class="{ dead: hp === 0 }"
    :style="{ '--x': x, '--y': y, '--size': size }"
    :data-unit="id"
    :tabindex="isTabStop ? 0 : -1"
    :aria-label="label"
    :aria-pressed="store.battle.command ? undefined : filter.unit === id"
    @mousedown.prevent
    @keydown.space.prevent="playback.toggle"
    @click="press"
    @pointermove="aim"
    @pointerenter="emit('point', id, true)"
    @pointerleave="emit('point', id, false)"
    @focus="(aim(), emit('point', id, true))"
    @blur="emit('point', id, false)"
  >
    <UnitMarks
      v-if="prospects || isFocus"
      :choice="choice"
      :is-aimed-at="isAimedAt"
      :is-hinted="isHinted"
      :is-focus="isFocus"
      :to-move="prospects?.toMove"
      :threat="threat"
    />
  </button>
</template>

<style scoped>
.unit {
  --figure: calc(var(--size) * var(--unit));
  --height: calc(122 * var(--figure));
  position: absolute;
  top: calc(var(--y) * var(--unit) + 18 * var(--figure) - var(--height));
  left: calc(var(--x) * var(--unit) - 33 * var(--figure));
  width: calc(66 * var(--figure));
  height: var(--height);
  border-radius: var(--radius-large);
  /* The figure itself is outlined on the canvas. */
  outline-color: transparent;
}
.dead {
  --height: calc(56 * var(--figure));
}
</style>

<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Side } from '#shared/battle/races';
import { t } from '../../common/texts';
import type { Stance } from '../scene/stance';
import { useBattle } from '../store';
import { useOrders } from './orders';
import UnitControl from './UnitControl.vue';

/** A squad is one stop for Tab, and the arrows go through it. */
const { stances } = defineProps<{ side: Side; stances: Stance[] }>();
const pointedAt = defineModel<string>('pointedAt');
const [store, orders] = [useBattle(), useOrders()];
const visited = ref<string>();

const tabStop = computed(() => {
  const ids = stances.map(({ unit }) => unit.id);
  return ids.find((id) => id === orders.aimed?.target) ?? visited.value ?? ids[0];
});

function shift(event: KeyboardEvent, by: number): void {
  // Among the targets of an order, the arrows move the aim.
  if (orders.choices.some(({ target }) => target === visited.value)) return;
  event.preventDefault();
  const controls = [...(event.currentTarget as HTMLElement).querySelectorAll('button')];
  controls
    .at((controls.indexOf(event.target as HTMLButtonElement) + by) % controls.length)
    ?.focus();
}

function point(id: string, isOn: boolean): void {
  if (isOn) pointedAt.value = id;
  else if (pointedAt.value === id) pointedAt.value = undefined;
}
</script>

<template>
  <div
    role="group"
    :aria-label="t.battle.races[store.battle.setup[side]]"
    @focusin="visited = ($event.target as HTMLElement).dataset.unit"
    @keydown.up="shift($event, -1)"
    @keydown.down="shift($event, 1)"
  >
    <UnitControl
      v-for="{ unit, x, y, size } in stances"
      :id="unit.id"
      :key="unit.id"
      :hp="unit.hp"
      :privileged="unit.privileged"
      :diseased="unit.diseased"
      :x="x"
      :y="y"
      :size="size"
      :is-tab-stop="unit.id === tabStop"
      @point="point"
    />
  </div>
</template>

<script setup lang="ts">
import { computed, reactive } from 'vue';
import type { Player, Power } from '#shared/heroes/play/views';
import { nameOf, summaryOf } from '#shared/heroes/texts/character/terms';
import { sum } from '#shared/lists';
import AppButton from '../../../common/AppButton.vue';
import AppChoice from '../../../common/AppChoice.vue';
import AppDialog from '../../../common/AppDialog.vue';
import { tc } from '../../characterTexts';
import { usePlay } from '../store';

/** Chooses the slots that a feature such as arcane recovery takes back. */
const { player, power, budget, spent } = defineProps<{
  player: Player;
  power: Power;
  budget: number;
  spent: { level: number; count: number }[];
}>();
const emit = defineEmits<{ close: [] }>();
const store = usePlay();

// It opens with the highest slots that fit, which is what most players take.
const counts = reactive<Record<number, number>>({});
let room = budget;
for (const { level, count } of spent.toReversed()) {
  counts[level] = Math.min(count, Math.floor(room / level));
  room -= counts[level] * level;
}

const levels = computed(() =>
  spent.flatMap(({ level }) => Array<number>(counts[level] ?? 0).fill(level)),
);
const objection = computed(() => {
  const { play, heroes } = tc.value;
  const asked = sum(levels.value);
  if (asked > budget) return heroes.refusals['heroes.overRecovered']({ asked, budget });
  return asked === 0 ? play.rest.chooseSlots : undefined;
});

const upTo = (count: number): { value: number; label: string }[] =>
  Array.from({ length: count + 1 }, (_, value) => ({ value, label: String(value) }));

function recover(): void {
  void store.act(player, { kind: 'recoverSlots', id: power.id, levels: levels.value });
  emit('close');
}
</script>

<template>
  <AppDialog :title="nameOf(tc, power.term)" :width="28" @close="emit('close')">
    <div class="choices">
      <p class="soft">{{ summaryOf(tc, power.term) }}</p>
      <AppChoice
        v-for="{ level, count } in spent"
        :key="level"
        :model-value="counts[level] ?? 0"
        :label="tc.character.spell.slots(level)"
        :options="upTo(count)"
        @update:model-value="counts[level] = $event"
      />
      <b>{{ tc.play.rest.budget(sum(levels), budget) }}</b>
    </div>
    <template #actions>
      <AppButton look="primary" :why-not="objection" autofocus @click="recover">{{
        tc.play.rest.recover
      }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.choices {
  display: grid;
  gap: 0.6rem;
}
</style>

<script setup lang="ts">
import { computed } from 'vue';
import { parseFigure } from '#shared/battle/edits';
import type { Figure } from '#shared/battle/figures';
import { explain } from '#shared/texts/index';
import { t } from '../../common/texts';
import { useLab } from './store';

const { figure } = defineProps<{ figure: Figure }>();
const lab = useLab();

const text = computed({
  get: () => lab.form.edits[figure.id] ?? lab.asTyped(figure.standard),
  set: (typed) => (lab.form.edits[figure.id] = typed),
});
const parsed = computed(() => parseFigure(figure.id, text.value, t.value.language));
const hint = computed(() =>
  parsed.value.ok
    ? t.value.battle.lab.standardIs(t.value.format.number(figure.standard))
    : explain(t.value, parsed.value.refusal),
);
</script>

<template>
  <label class="field">
    <span>{{ t.battle.stats[figure.stat] }}</span>
    <input
      v-model="text"
      class="input"
      :class="{ edited: parsed.ok && lab.isEdited(figure.id) }"
      inputmode="decimal"
      :aria-invalid="!parsed.ok"
      :aria-description="hint"
      :data-hint="hint"
      @keydown.enter="lab.run"
    />
  </label>
</template>

<style scoped>
span {
  white-space: nowrap;
}
/* Not the accent, which here is as red as a mistake. */
.edited {
  border-color: var(--info);
  background: color-mix(in srgb, var(--info) 11%, var(--surface));
  font-weight: 700;
}
</style>

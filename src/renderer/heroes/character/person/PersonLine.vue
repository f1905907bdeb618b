<script setup lang="ts" generic="Id extends string">
import type { Line } from '#shared/heroes/character/model';
import { lineText } from '#shared/heroes/texts/character/sheet';
import { at } from '#shared/lists';
import type { Result } from '#shared/result';
import IconAnother from '~icons/lucide/shuffle';
import AppButton from '../../../common/AppButton.vue';
import CommitField from '../../../common/CommitField.vue';
import { report } from '../../../common/notices';
import { tc } from '../../characterTexts';

/** A line of personality, to be typed over or swapped for the next in our table. */
const props = defineProps<{
  label: string;
  table: Record<Id, string>;
  line?: Line<Id>;
  commit: (line: Line<Id>) => Promise<Result<unknown>>;
}>();

async function takeNext(): Promise<void> {
  const ids = Object.keys(props.table) as Id[];
  const next = (ids.findIndex((id) => id === props.line) + 1) % ids.length;
  report(await props.commit(at(ids, next)));
}
</script>

<template>
  <div class="line">
    <CommitField
      multiline
      :label="label"
      :value="lineText(table, line)"
      :commit="(text) => commit({ text })"
    />
    <AppButton
      look="quiet"
      :icon="IconAnother"
      :label="tc.editor.person.another(label)"
      data-repeats
      @click="takeNext"
    />
  </div>
</template>

<style scoped>
.line {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  gap: 0.2em;
}
.line :deep(.field) {
  gap: 0;
}
.line :deep(textarea) {
  min-height: 0;
  padding: 0.15em 0.5em;
  border-color: transparent transparent var(--line-strong);
  border-radius: var(--radius) var(--radius) 0 0;
  background: color-mix(in srgb, var(--accent) 5%, transparent);
  font: 500 1.18em/1.2 var(--font-heading);
  field-sizing: content;
  resize: none;
}
</style>

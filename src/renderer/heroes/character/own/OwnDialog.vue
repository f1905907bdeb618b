<script setup lang="ts">
import type { Result } from '#shared/result';
import IconRemove from '~icons/lucide/trash-2';
import AppButton from '../../../common/AppButton.vue';
import CommitField from '../../../common/CommitField.vue';
import { tc } from '../../characterTexts';
import { close } from '../dialogs';
import EditDialog from '../EditDialog.vue';
import { change, type CharacterView } from '../editing';

/** What every entry of the player's own has: a name, a text, and a way out. Its slot is for the rest. */
const { hero, entry } = defineProps<{
  title: string;
  hero: CharacterView;
  entry: { id: string; name: string; text?: string };
  commit: (part: { name: string } | { text: string }) => Promise<Result<unknown>>;
}>();

function remove(): void {
  close();
  void change(hero, { kind: 'removeOwn', id: entry.id });
}
</script>

<template>
  <EditDialog :title="title" :width="40">
    <CommitField
      :label="tc.editor.own.name"
      :value="entry.name"
      :commit="(name) => commit({ name })"
      autofocus
      @focus.once="$event.target.select()"
    />
    <div class="fields"><slot /></div>
    <CommitField
      class="text"
      multiline
      rows="3"
      :label="tc.editor.own.text"
      :value="entry.text ?? ''"
      :commit="(text) => commit({ text })"
    />
    <template #actions>
      <AppButton :icon="IconRemove" @click="remove">{{ tc.editor.own.remove }}</AppButton>
    </template>
  </EditDialog>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  align-items: end;
  gap: 0.6rem;
}
.fields :deep(.wide) {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  align-items: end;
  gap: 0.3rem 1rem;
}
.text :deep(textarea) {
  padding-block: 0.4rem;
  resize: none;
}
</style>

<script setup lang="ts">
import IconUndo from '~icons/lucide/undo-2';
import AppButton from '../../../common/AppButton.vue';
import { tc } from '../../characterTexts';
import { useHeroes } from '../../store';
import { close } from '../dialogs';
import EditDialog from '../EditDialog.vue';
import type { CharacterView } from '../editing';
import DifferenceList from './DifferenceList.vue';
import { useLastDifference } from './lastDifference';

defineProps<{ hero: CharacterView }>();
const store = useHeroes();
const difference = useLastDifference();

function undo(): void {
  close();
  void store.undo();
}
</script>

<template>
  <EditDialog :title="tc.editor.difference.title" :width="54">
    <DifferenceList v-if="difference" :difference="difference" />
    <template #actions>
      <AppButton :icon="IconUndo" @click="undo">{{ tc.editor.difference.undo }}</AppButton>
    </template>
  </EditDialog>
</template>

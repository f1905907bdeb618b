<script setup lang="ts">
import { tc } from '../../characterTexts';
import DiceTable from '../../dice/DiceTable.vue';
import EditDialog from '../EditDialog.vue';
import type { CharacterView } from '../editing';

defineProps<{ hero: CharacterView }>();
</script>

<template>
  <EditDialog :title="tc.editor.scores.title" :width="28"><DiceTable :hero="hero" /></EditDialog>
</template>

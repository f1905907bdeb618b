<script setup lang="ts">
import CharacterForm from '../../CharacterForm.vue';
import { tc } from '../../characterTexts';
import EditDialog from '../EditDialog.vue';
import type { CharacterView } from '../editing';

defineProps<{ hero: CharacterView }>();
</script>

<template>
  <EditDialog :title="tc.editor.origin.title" :width="36">
    <CharacterForm :hero="hero" />
    <p class="soft small">{{ tc.editor.origin.advice }}</p>
  </EditDialog>
</template>

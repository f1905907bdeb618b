<script setup lang="ts">
import { computed } from 'vue';
import IconArrange from '~icons/lucide/arrow-down-wide-narrow';
import AppButton from '../../../common/AppButton.vue';
import { send } from '../../../common/send';
import CharacterForm from '../../CharacterForm.vue';
import { tc } from '../../characterTexts';
import EditDialog from '../EditDialog.vue';
import type { CharacterView } from '../editing';
import ChoiceButton from './ChoiceButton.vue';
import { openChoice } from './questions';

const { hero } = defineProps<{ hero: CharacterView }>();

const past = computed(() =>
  hero.questions.find(({ topic, source }) => topic === 'feature' && source.kind === 'background'),
);
</script>

<template>
  <EditDialog :title="tc.editor.origin.title" :width="36">
    <CharacterForm class="origin" :hero="hero">
      <ChoiceButton v-if="past" :choice="past" @click="openChoice(past)" />
    </CharacterForm>
    <p class="soft small">{{ tc.editor.origin.advice }}</p>
    <template #actions>
      <AppButton
        :icon="IconArrange"
        :hint="tc.editor.origin.arrangeHint"
        @click="send('heroes.arrange', hero.id)"
      >
        {{ tc.heroes.table.arrange }}
      </AppButton>
    </template>
  </EditDialog>
</template>

<style scoped>
.form.origin {
  min-height: 0;
  padding: 0;
}
</style>

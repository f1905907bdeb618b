<script setup lang="ts">
import { MAX_LEVEL } from '#shared/heroes/character/limits';
import type { FullSheet } from '#shared/heroes/character/sheet';
import IconLevelUp from '~icons/lucide/chevrons-up';
import AppButton from '../../common/AppButton.vue';
import { tc } from '../characterTexts';
import { open } from './dialogs';

defineProps<{ sheet: FullSheet }>();
</script>

<template>
  <AppButton
    v-if="sheet.level < MAX_LEVEL"
    :look="sheet.experience?.earned === false ? undefined : 'primary'"
    :icon="IconLevelUp"
    :hint="sheet.experience?.earned ? tc.editor.levelUp.earned : undefined"
    @click="open({ kind: 'levelUp' })"
  >
    {{ tc.editor.levelUp.action }}
  </AppButton>
</template>

<script setup lang="ts">
import { computed } from 'vue';
import { LANGUAGE_CHOICES, LANGUAGE_NAMES, THEMES } from '#shared/common/settings';
import AppButton from '../common/AppButton.vue';
import AppChoice from '../common/AppChoice.vue';
import { useView } from '../common/bridge';
import { named } from '../common/options';
import { openPanel } from '../common/panels';
import { send } from '../common/send';
import { t } from '../common/texts';

const shell = useView('shell');
const words = computed(() => t.value.common.settings);
const languages = computed(() =>
  LANGUAGE_CHOICES.map((value) => ({
    value,
    label: value === 'system' ? words.value.system : LANGUAGE_NAMES[value],
  })),
);
</script>

<template>
  <div class="settings">
    <AppChoice
      :label="words.language"
      :options="languages"
      :model-value="shell.preferences.language"
      @update:model-value="(language) => send('shell.prefer', { language })"
    />
    <AppChoice
      :label="words.theme"
      :options="named(THEMES, words)"
      :model-value="shell.preferences.theme"
      @update:model-value="(theme) => send('shell.prefer', { theme })"
    />
    <AppChoice
      :label="words.sound"
      :options="[
        { value: false, label: words.on },
        { value: true, label: words.off },
      ]"
      :model-value="shell.preferences.muted"
      @update:model-value="(muted) => send('shell.prefer', { muted })"
    />
    <AppButton @click="openPanel = 'about'">{{ t.common.panels.about }}</AppButton>
  </div>
</template>

<style scoped>
.settings {
  display: grid;
  gap: 1rem;
}
</style>

<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import type { Panel } from '#shared/common/contract';
import AppDialog from '../common/AppDialog.vue';
import { t } from '../common/texts';
import BackupsPanel from './BackupsPanel.vue';
import RulesPanel from './RulesPanel.vue';
import SettingsPanel from './SettingsPanel.vue';
import ShortcutsPanel from './ShortcutsPanel.vue';

// It brings the art of every game, which the other panels need not wait for.
const AboutPanel = defineAsyncComponent(() => import('./AboutPanel.vue'));

const PANELS = {
  rules: { content: RulesPanel, width: 46 },
  shortcuts: { content: ShortcutsPanel, width: 54 },
  settings: { content: SettingsPanel, width: 28 },
  backups: { content: BackupsPanel, width: 38 },
  about: { content: AboutPanel, width: 49 },
};

defineProps<{ panel: Panel }>();
const emit = defineEmits<{ close: [] }>();
</script>

<template>
  <AppDialog :title="t.common.panels[panel]" :width="PANELS[panel].width" @close="emit('close')">
    <component :is="PANELS[panel].content" />
  </AppDialog>
</template>

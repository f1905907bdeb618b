<script setup lang="ts">
import { computed } from 'vue';
import type { Scope } from '#shared/heroes/contract';
import { PAPERS } from '#shared/heroes/views';
import IconJson from '~icons/lucide/braces';
import IconCopy from '~icons/lucide/copy';
import IconExport from '~icons/lucide/download';
import IconMarkdown from '~icons/lucide/file-text';
import IconPdf from '~icons/lucide/printer';
import IconCsv from '~icons/lucide/table';
import AppMenu from '../common/AppMenu.vue';
import { send } from '../common/send';
import { t } from '../common/texts';

/** With no `scope`, there is nobody to export. */
const { scope } = defineProps<{ label: string; scope?: Scope; iconOnly?: boolean }>();

const WRITTEN = [
  { extension: 'md', icon: IconMarkdown },
  { extension: 'csv', icon: IconCsv },
  { extension: 'json', icon: IconJson },
] as const;

const words = computed(() => t.value.heroes.exports);
const items = computed(() => [
  ...PAPERS.map((paper) => ({
    label: words.value.pdf(paper),
    icon: IconPdf,
    run: () => scope && send('heroes.exportPdf', { scope, paper }),
  })),
  ...WRITTEN.map(({ extension, icon }) => ({
    label: words.value[extension],
    icon,
    run: () => scope && send('heroes.export', { scope, extension }),
  })),
  { label: words.value.copy, icon: IconCopy, run: () => scope && send('heroes.copy', scope) },
]);
</script>

<template>
  <AppMenu
    :items="items"
    :icon="IconExport"
    v-bind="iconOnly ? { look: 'quiet', small: true, label } : {}"
    :why-not="scope ? undefined : t.heroes.refusals['heroes.noHero']({})"
  >
    <template v-if="!iconOnly" #default>{{ label }}</template>
  </AppMenu>
</template>

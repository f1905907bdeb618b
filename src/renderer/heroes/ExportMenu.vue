<script setup lang="ts">
import { computed } from 'vue';
import type { Scope } from '#shared/heroes/contract';
import { PAPERS, type Printout } from '#shared/heroes/printing';
import IconJson from '~icons/lucide/braces';
import IconCopy from '~icons/lucide/copy';
import IconExport from '~icons/lucide/download';
import IconMarkdown from '~icons/lucide/file-text';
import IconPdf from '~icons/lucide/scroll-text';
import IconPrint from '~icons/lucide/printer';
import IconCards from '~icons/lucide/sparkles';
import IconCsv from '~icons/lucide/table';
import IconParty from '~icons/lucide/users';
import AppMenu from '../common/AppMenu.vue';
import { useIsShown } from '../common/keys';
import { useMessage } from '../common/messages';
import { send } from '../common/send';
import { steady } from '../common/steady';
import { t } from '../common/texts';
import { useHeroes } from './store';

/** With no `scope`, there is nobody to export. The one with a label also answers File → Print. */
const { scope, iconOnly } = defineProps<{ label: string; scope?: Scope; iconOnly?: boolean }>();

const WRITTEN = [
  { extension: 'md', icon: IconMarkdown },
  { extension: 'csv', icon: IconCsv },
  { extension: 'json', icon: IconJson },
] as const;

const ICONS = { sheets: IconPdf, cards: IconCards, party: IconParty };

const store = useHeroes();

const printouts = steady((): Printout[] => {
  if (scope === 'roster') return ['sheets'];
  const heroes = scope === 'party' ? store.view.party : [store.view.selected];
  const cards = heroes.some((hero) => hero?.full?.spells.length) ? (['cards'] as const) : [];
  return scope === 'party' ? ['sheets', ...cards, 'party'] : ['sheets', ...cards];
});

// An empty party is refused like any other empty choice, with the reason.
const print = (): unknown => send('heroes.print', scope ?? 'party');
const shown = useIsShown();
useMessage('print', () => shown.value && !iconOnly && print());

const words = computed(() => t.value.heroes.exports);
const items = computed(() => [
  { label: t.value.common.actions.print, icon: IconPrint, run: print },
  ...printouts.value.flatMap((printout) =>
    PAPERS.map((paper) => ({
      label: `${words.value.printouts[printout]}, ${paper}…`,
      icon: ICONS[printout],
      run: () => scope && send('heroes.exportPdf', { scope, paper, printout }),
    })),
  ),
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

<script setup lang="ts">
import { computed, onDeactivated, watch } from 'vue';
import { MAX_LEVEL } from '#shared/heroes/character/limits';
import type { Scope } from '#shared/heroes/contract';
import IconPlay from '~icons/lucide/dices';
import IconTable from '~icons/lucide/crown';
import IconUndo from '~icons/lucide/undo-2';
import IconHero from '~icons/lucide/user';
import IconParty from '~icons/lucide/users';
import AppButton from '../common/AppButton.vue';
import AppChoice from '../common/AppChoice.vue';
import GameFrame from '../common/GameFrame.vue';
import { onMenuNew, onUndo, useKeys } from '../common/keys';
import { send } from '../common/send';
import { steady } from '../common/steady';
import { t } from '../common/texts';
import { close, open } from './character/dialogs';
import { isCharacter } from './character/editing';
import { withCharacterTexts } from './characterTexts';
import ExportMenu from './ExportMenu.vue';
import HeroDesk from './HeroDesk.vue';
import './hued.css';
import PartyBoard from './party/PartyBoard.vue';
import RollPanel from './RollPanel.vue';
import RosterPanel from './RosterPanel.vue';
import { useHeroes } from './store';
import WelcomeCard from './WelcomeCard.vue';

const AtTable = withCharacterTexts(() => import('./play/AtTable.vue'));
const CharacterDesk = withCharacterTexts(() => import('./character/CharacterDesk.vue'));
const CharacterDialogs = withCharacterTexts(() => import('./character/CharacterDialogs.vue'));

const store = useHeroes();

const modes = computed(() => [
  { value: 'hero' as const, label: t.value.heroes.modes.hero, icon: IconHero },
  { value: 'party' as const, label: t.value.heroes.modes.party, icon: IconParty },
  { value: 'play' as const, label: t.value.heroes.modes.play, icon: IconPlay },
  { value: 'table' as const, label: t.value.heroes.modes.table, icon: IconTable },
]);
/** Each mode shows one hero or the party, and either makes them or plays them. */
const SIBLINGS = {
  hero: { party: 'party', table: 'play' },
  party: { party: 'hero', table: 'table' },
  play: { party: 'table', table: 'hero' },
  table: { party: 'play', table: 'party' },
} as const;
const isPlaying = computed(() => store.mode === 'play' || store.mode === 'table');
const subject = computed(() =>
  store.mode === 'party' || store.mode === 'table' ? 'party' : 'hero',
);
/** Who is on the screen, if anyone. */
const shown = steady<Scope | undefined>(() => {
  const { party, selected } = store.view;
  if (subject.value === 'party') return party.length > 0 ? 'party' : undefined;
  return selected && { id: selected.id };
});

const character = computed(() =>
  isCharacter(store.view.selected) ? store.view.selected : undefined,
);

watch(() => character.value?.id, close);
onDeactivated(close);

function levelUp(): void {
  if (character.value && character.value.full.level < MAX_LEVEL) open({ kind: 'levelUp' });
}

onMenuNew(() => send('heroes.new'));
onUndo(store.undo);
useKeys({
  Space: () => isPlaying.value || store.roll(),
  KeyM: () => isPlaying.value || store.make(),
  KeyL: () => (store.mode === 'play' ? levelUp() : store.onShownHero(levelUp)),
  KeyR: () => store.onPlainHero(store.reroll),
  KeyA: () => store.onPlainHero((id) => send('heroes.arrange', id)),
  Delete: () => store.onShownHero((id) => send('heroes.delete', id)),
  KeyP: () => (store.mode = SIBLINGS[store.mode].party),
  KeyT: () => (store.mode = SIBLINGS[store.mode].table),
  KeyC: () => shown.value && send('heroes.copy', shown.value),
});
</script>

<template>
  <GameFrame game="heroes">
    <template #toolbar>
      <AppChoice v-model="store.mode" :label="t.heroes.modes.label" hide-label :options="modes" />
      <ExportMenu :label="t.heroes.exports[subject]" :scope="shown" />
      <AppButton
        look="quiet"
        :icon="IconUndo"
        :label="t.heroes.undo"
        :why-not="store.view.lastChange ? undefined : t.heroes.refusals['heroes.nothingToUndo']({})"
        data-repeats
        @click="store.undo"
      />
    </template>
    <AtTable v-if="isPlaying" />
    <div v-else class="heroes">
      <div class="side">
        <RollPanel />
        <RosterPanel />
      </div>
      <WelcomeCard v-if="!shown" v-bind="t.heroes.welcome[subject]" />
      <PartyBoard v-else-if="store.mode === 'party'" />
      <CharacterDesk v-else-if="character" :hero="character" />
      <HeroDesk v-else-if="store.view.selected" :hero="store.view.selected" />
    </div>
    <CharacterDialogs v-if="character" :hero="character" />
  </GameFrame>
</template>

<style scoped>
.heroes {
  display: grid;
  grid-template: minmax(0, 1fr) / clamp(15rem, 19%, 19rem) minmax(0, 1fr);
  gap: var(--gap);
}
.side {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--gap);
}
</style>

<script setup lang="ts">
import { computed } from 'vue';
import type { Warning } from '#shared/heroes/character/choices';
import { warningText } from '#shared/heroes/texts/character/warnings';
import IconSettled from '~icons/lucide/badge-check';
import IconOpen from '~icons/lucide/circle-dashed';
import IconByHand from '~icons/lucide/pencil';
import IconFill from '~icons/lucide/sparkles';
import IconBent from '~icons/lucide/triangle-alert';
import AppButton from '../../../common/AppButton.vue';
import { tc } from '../../characterTexts';
import { useHeroes } from '../../store';
import { open } from '../dialogs';
import { change, type CharacterView } from '../editing';
import { overrideName } from '../overrides';
import SheetSection from '../SheetSection.vue';
import { choiceTitle, openChoice } from './questions';

/** Open choices, bent rules and figures set by hand, each with the way to settle it. */
const { hero } = defineProps<{ hero: CharacterView }>();
const store = useHeroes();

const words = computed(() => tc.value.editor.looseEnds);

function mend(warning: Warning): void {
  switch (warning.kind) {
    case 'pick':
    case 'tooManyPicks':
      return openChoice(warning);
    case 'tooManyPrepared':
    case 'cannotPrepare':
      return open({ kind: 'prepare' });
    case 'tooManyHighSpells':
      store.page = 'spells';
      return;
    case 'untrainedArmor':
    case 'handsFull':
    case 'notLight':
    case 'overloaded':
      store.page = 'gear';
  }
}

const undecided = computed(() => {
  const { openChoices, unprepared } = hero.full;
  const choices = openChoices.map((choice) => ({
    text: words.value.open(
      choiceTitle(tc.value, choice),
      choice.level,
      choice.count - choice.picked.length,
    ),
    settle: () => openChoice(choice),
  }));
  const spells = {
    text: words.value.unprepared(unprepared),
    settle: () => open({ kind: 'prepare' }),
  };
  return unprepared > 0 ? [...choices, spells] : choices;
});

const rows = computed(() => [
  ...undecided.value.map((row) => ({ ...row, icon: IconOpen, action: words.value.choose })),
  ...hero.full.warnings.map((warning) => ({
    icon: IconBent,
    text: warningText(tc.value, warning),
    action: words.value.change,
    settle: () => mend(warning),
  })),
  ...hero.full.overridden.map((figure) => ({
    icon: IconByHand,
    text: words.value.overridden(overrideName(tc.value, hero.full, figure)),
    action: tc.value.editor.figure.restore,
    settle: () => change(hero, { kind: 'override', figure }),
  })),
]);
</script>

<template>
  <SheetSection :title="words.title">
    <template #actions>
      <AppButton
        v-if="undecided.length > 0"
        small
        :icon="IconFill"
        @click="change(hero, { kind: 'fillChoices' })"
      >
        {{ words.fill }}
      </AppButton>
    </template>
    <ul v-if="rows.length > 0">
      <li v-for="({ icon, text, action, settle }, row) in rows" :key="row">
        <component :is="icon" aria-hidden="true" />
        <span>{{ text }}</span>
        <AppButton small :aria-description="text" @click="settle">{{ action }}</AppButton>
      </li>
    </ul>
    <p v-else><IconSettled aria-hidden="true" />{{ words.none }}</p>
  </SheetSection>
</template>

<style scoped>
li,
p {
  display: flex;
  align-items: center;
  gap: 0.6em;
  margin-top: 0.25em;
  padding: 0.3em 0.3em 0.3em 0.7em;
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--tone) 10%, transparent);
  overflow-wrap: anywhere;
}
li {
  --tone: var(--gold);
}
p {
  --tone: var(--good);
}
svg {
  color: var(--tone);
}
span {
  flex: 1;
}
</style>

<script setup lang="ts">
import { computed } from 'vue';
import type { SpellLine } from '#shared/heroes/character/sheet';
import { spellFigures, spellOrigin } from '#shared/heroes/texts/character/spells';
import { nameOf } from '#shared/heroes/texts/character/terms';
import IconEdit from '~icons/lucide/pencil';
import IconReplace from '~icons/lucide/replace';
import IconForget from '~icons/lucide/trash-2';
import AppButton from '../../../common/AppButton.vue';
import { tc } from '../../characterTexts';
import { openChoice } from '../choices/questions';
import DetailsCard from '../DetailsCard.vue';
import { open } from '../dialogs';
import { change, type CharacterView } from '../editing';
import SpellDetails from '../SpellDetails.vue';

const { hero, line } = defineProps<{ hero: CharacterView; line: SpellLine }>();

const words = computed(() => tc.value.editor.spells);
const figures = computed(() =>
  [spellFigures(tc.value, line), spellOrigin(tc.value, line)].filter(Boolean).join(' · '),
);
const chosenIn = computed(() =>
  hero.questions.find(({ picked }) =>
    picked.some(({ kind, id }) => kind === 'spell' && id === line.term.id),
  ),
);
</script>

<template>
  <DetailsCard :title="nameOf(tc, line.term)">
    <SpellDetails :id="line.term.kind === 'spell' ? line.term.id : undefined" :own="line.own" />
    <p v-if="figures" class="figures-line">{{ figures }}</p>
    <div class="actions">
      <AppButton v-if="chosenIn" small :icon="IconReplace" @click="openChoice(chosenIn)">
        {{ words.replace }}
      </AppButton>
      <AppButton
        v-if="line.own"
        small
        :icon="IconEdit"
        @click="open({ kind: 'ownSpell', id: line.own.id })"
      >
        {{ tc.editor.own.change }}
      </AppButton>
      <AppButton
        v-else-if="line.learned"
        small
        :icon="IconForget"
        @click="change(hero, { kind: 'learn', id: line.term.id, learned: false })"
      >
        {{ words.forget }}
      </AppButton>
    </div>
  </DetailsCard>
</template>

<style scoped>
.figures-line {
  color: var(--accent);
  font-weight: 600;
}
.actions {
  display: flex;
  gap: 0.4em;
  margin-top: auto;
}
</style>

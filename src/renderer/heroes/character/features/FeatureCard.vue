<script setup lang="ts">
import { computed } from 'vue';
import type { FeatureLine } from '#shared/heroes/character/sheet';
import { diceText } from '#shared/heroes/texts/character/measures';
import { nameOf, textOf } from '#shared/heroes/texts/character/terms';
import IconEdit from '~icons/lucide/pencil';
import AppButton from '../../../common/AppButton.vue';
import { tc } from '../../characterTexts';
import ChoiceButton from '../choices/ChoiceButton.vue';
import { isAboutSpells, openChoice } from '../choices/questions';
import { open } from '../dialogs';
import type { CharacterView } from '../editing';
import FigureButton from '../FigureButton.vue';

const { hero, feature } = defineProps<{ hero: CharacterView; feature: FeatureLine }>();

const name = computed(() => nameOf(tc.value, feature.term));
const resource = computed(() => hero.full.resources.find(({ id }) => id === feature.resource));
/** A caster's twenty choices of spells would bury the card, and have a page of their own. */
const choices = computed(() =>
  hero.questions.filter(
    (choice) =>
      choice.source.id === feature.term.id && (!isAboutSpells(choice) || feature.picks.length > 0),
  ),
);
</script>

<template>
  <li>
    <div class="top">
      <h4>{{ name }}</h4>
      <span v-if="feature.dice" class="badge">{{ diceText(tc, feature.dice) }}</span>
      <span v-if="feature.number !== undefined" class="badge">{{ feature.number }}</span>
      <FigureButton
        v-if="feature.difficulty"
        class="badge"
        :figure="feature.difficulty"
        :owner="feature.term"
        :shown="tc.character.difficulty(feature.difficulty.value)"
      />
      <FigureButton
        v-if="resource"
        class="badge"
        :figure="resource.max"
        :owner="resource.term"
        :shown="`${resource.max.value} / ${tc.character.rests[resource.rest]}`"
      />
      <AppButton
        v-if="feature.own"
        class="end"
        look="quiet"
        small
        :icon="IconEdit"
        :label="tc.editor.own.edit(name)"
        @click="open({ kind: 'ownFeature', id: feature.own.id })"
      />
      <span v-else-if="feature.level > 1" class="end soft small">
        {{ tc.heroes.make.atLevel(feature.level) }}
      </span>
    </div>
    <p class="selectable">{{ textOf(tc, feature) }}</p>
    <ChoiceButton
      v-for="choice in choices"
      :key="`${choice.level} ${choice.key}`"
      :choice="choice"
      :brief="choice.topic !== 'language' && choice.topic !== 'tool'"
      @click="openChoice(choice)"
    />
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.25em;
  margin-bottom: 0.6em;
  padding: 0.5em 0.7em 0.6em;
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--accent) 5%, transparent);
  overflow-wrap: anywhere;
  break-inside: avoid;
}
.top {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.15em 0.4em;
}
h4 {
  font: 700 1.15em/1.2 var(--font-heading);
}
.top .badge {
  border-radius: 1em;
}
.end {
  margin-left: auto;
}
p {
  font-size: 0.94em;
  white-space: pre-line;
}
</style>

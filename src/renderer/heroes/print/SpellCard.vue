<script setup lang="ts">
import type { SpellLine } from '#shared/heroes/character/sheet';
import type { CharacterTexts } from '#shared/heroes/texts/character/index';
import { joined } from '#shared/heroes/texts/character/outline';
import {
  factsOfLine,
  spellFactsLine,
  spellFigures,
  spellLevelName,
  spellOrigin,
} from '#shared/heroes/texts/character/spells';
import { nameOf } from '#shared/heroes/texts/character/terms';
import { capitalize } from '#shared/texts/grammar';
import { shorten } from '#shared/texts/shorten';

export interface Card {
  spell: SpellLine;
  /** The figures are this hero's. */
  owner: string;
  paragraphs: string[];
}

const { t, card } = defineProps<{ t: CharacterTexts; card: Card; size?: number }>();

const { spell } = card;
const facts = factsOfLine(t, spell);
const kind =
  facts?.kind ?? joined([spellLevelName(t, spell.level), spellFactsLine(t, spell)], ' · ');
const figures = spellFigures(t, spell);
const FACTS = ['time', 'range', 'components', 'duration'] as const;
</script>

<template>
  <div class="inked spell-card" :style="{ fontSize: `${size}pt` }">
    <div class="frame">
      <header>
        <div>
          <h3>{{ nameOf(t, spell.term) }}</h3>
          <small>{{ kind }}</small>
        </div>
        <b class="level">{{ spell.level }}</b>
      </header>
      <dl v-if="facts">
        <div v-for="fact in FACTS" :key="fact">
          <dt>{{ t.character.spell[fact] }}</dt>
          <dd>{{ facts[fact] }}</dd>
        </div>
      </dl>
      <p v-if="figures" class="own-figures">
        <b>{{ capitalize(figures) }}</b>
      </p>
      <p v-if="facts?.trigger">{{ capitalize(facts.trigger) }}.</p>
      <p v-for="(paragraph, index) in card.paragraphs" :key="index">{{ paragraph }}</p>
      <p v-if="facts?.material">
        <small>{{ t.character.spell.letters.M }}: {{ facts.material }}</small>
      </p>
      <footer>{{ joined([shorten(card.owner), spellOrigin(t, spell)], ' · ') }}</footer>
    </div>
  </div>
</template>

<style scoped>
/* Nine fit either paper, and each fits the sleeve of a playing card. */
.spell-card {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  width: 61.5mm;
  height: 84mm;
  padding: 1.6mm;
  outline: 0.4pt dashed var(--line);
}
.frame {
  display: flex;
  flex-direction: column;
  gap: 0.4em;
  padding: 2mm 2.4mm 1.4mm;
  border: var(--outline);
  border-radius: 2.4mm;
}
header {
  display: flex;
  justify-content: space-between;
  gap: 1.5mm;
}
h3 {
  color: var(--accent);
  font-size: 1.4em;
  line-height: 1;
}
.level {
  flex: none;
  width: 7mm;
  height: 7mm;
  border: 1.8pt double var(--accent);
  border-radius: 50%;
  font: 700 11pt/5.6mm var(--font-heading);
  text-align: center;
}
dl {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.6mm 1.5mm;
  padding: 0.8mm 0;
  border-block: var(--rule);
  font-size: 7.2pt;
  line-height: 1.15;
}
dt,
footer {
  color: var(--ink-soft);
  font-size: 6pt;
}
dd {
  font-weight: 600;
}
.own-figures {
  color: var(--accent);
}
footer {
  margin-top: auto;
}
</style>

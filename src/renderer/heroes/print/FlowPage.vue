<script setup lang="ts">
import type { CharacterTexts } from '#shared/heroes/texts/character/index';
import type { Passage } from '#shared/heroes/texts/character/outline';
import PageFoot from './PageFoot.vue';
import PaperHeading from './PaperHeading.vue';
import RuledLines from './RuledLines.vue';

/** A passage or, if it `leads`, a heading. */
export type Piece = Passage & { leads?: boolean };

/** The slot is the front of the first page. `size` is the type's, in points. */
defineProps<{
  t: CharacterTexts;
  title: string;
  size: number;
  columns: Piece[][];
  number: number;
  count: number;
  /** The section that a later page starts in the middle of. */
  continues?: string;
}>();
</script>

<template>
  <div class="print-page inked flow-page" :style="{ fontSize: `${size}pt` }">
    <div>
      <slot
        ><p class="continued">{{ continues && t.character.paper.continued(continues) }}</p></slot
      >
    </div>
    <div class="columns">
      <div v-for="(pieces, column) in columns" :key="column" class="column">
        <div v-for="(piece, index) in pieces" :key="index" class="piece">
          <PaperHeading v-if="piece.leads" :title="piece.name" :aside="piece.aside" />
          <template v-else-if="piece.facts !== undefined">
            <p class="spell">
              <span>
                <i
                  v-if="piece.prepared !== undefined"
                  class="dot"
                  :class="{ filled: piece.prepared }"
                />
                <b>{{ piece.name }}</b> <small>{{ piece.aside }}</small>
              </span>
              <b class="own-figures">{{ piece.figures }}</b>
            </p>
            <p class="facts">{{ piece.facts }}</p>
            <p>{{ piece.text }}</p>
          </template>
          <p v-else>
            <b>{{ piece.name }}</b>
            <b v-if="piece.figures" class="own-figures">: {{ piece.figures }}</b>
            <small v-if="piece.aside">{{ ` (${piece.aside})` }}</small>
            <template v-if="piece.name && piece.text">. </template>{{ piece.text }}
          </p>
        </div>
        <RuledLines v-if="number === count && !columns[column + 1]?.length" />
      </div>
    </div>
    <PageFoot
      :title="title"
      :page="`${number} / ${count}`"
      :credit="number === 1 ? t.heroes.sheet.credit : undefined"
    />
  </div>
</template>

<style scoped>
.flow-page {
  grid-template-rows: auto minmax(0, 1fr) auto;
  padding-bottom: 9mm;
}
.continued {
  height: 4.5mm;
  color: var(--accent);
  font: 600 10pt var(--font-heading);
  word-spacing: 0.14em;
}
.columns {
  display: grid;
  grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: 6mm;
}
.column {
  display: flex;
  flex-direction: column;
}
.piece {
  flex: none;
  padding-top: 0.36em;
  font-size: 0.95em;
}
.spell {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0 0.8em;
  padding-top: 0.15em;
}
.dot {
  margin-right: 0.4em;
}
.spell .own-figures {
  margin-left: auto;
}
.own-figures {
  color: var(--accent);
}
.facts {
  color: var(--ink-soft);
  font-size: 0.88em;
}
</style>

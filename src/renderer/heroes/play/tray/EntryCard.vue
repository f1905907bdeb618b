<script setup lang="ts">
import { computed } from 'vue';
import type { SelectedPlayer, ShownEntry } from '#shared/heroes/play/views';
import { nameOf, summaryOf } from '#shared/heroes/texts/character/terms';
import { headingText, noteText } from '#shared/heroes/texts/play/entries';
import { tc } from '../../characterTexts';
import GiftButtons from './GiftButtons.vue';
import HeroReaction from './HeroReaction.vue';
import RiderButtons from './RiderButtons.vue';
import RollAgain from './RollAgain.vue';
import RollResult from './RollResult.vue';

const MOST_IN_FULL = 3;

/** All of one entry of the log, and what can follow from it. */
const { player, entry } = defineProps<{ player: SelectedPlayer; entry: ShownEntry }>();

const brief = computed(() => entry.rolls.length > MOST_IN_FULL);
/** What a spell or a feature does besides its dice. */
const rules = computed(() => {
  const { deed, of } = entry;
  return of && (deed === 'cast' || deed === 'use') ? summaryOf(tc.value, of) : undefined;
});
const reminders = computed(() =>
  entry.deed === 'save' && entry.of?.kind === 'ability' ? player.saveReminders : [],
);

/** A word joiner keeps an ordinal such as «9-й» on one line. */
const unbroken = (text: string): string => text.replace(/\d-/g, '$&\u2060');
</script>

<template>
  <div class="entry">
    <h2>{{ unbroken(headingText(tc, entry)) }}</h2>
    <div v-if="entry.rolls.length > 0" class="rolls" :class="{ brief }">
      <RollResult
        v-for="(roll, place) in entry.rolls"
        :key="place"
        :roll="roll"
        :brief="brief"
        :tight="entry.rolls.length >= MOST_IN_FULL"
      />
    </div>
    <HeroReaction v-else-if="!rules" :sheet="player.sheet" :entry="entry" />
    <p v-if="entry.damage !== undefined" class="all">
      {{ tc.play.log.allDamage }} <b>{{ entry.damage }}</b>
    </p>
    <ul v-if="entry.notes.length > 0" class="notes prose">
      <li v-for="(note, place) in entry.notes" :key="place">{{ noteText(tc, note) }}</li>
    </ul>
    <div class="next">
      <RiderButtons v-if="entry.number === player.latest?.number" :player="player" />
      <GiftButtons v-if="entry.gift" :player="player" :gift="entry.gift" :entry="entry.number" />
      <RollAgain :player="player" :entry="entry" />
    </div>
    <p v-if="rules" class="soft small selectable">{{ rules }}</p>
    <p v-for="term in reminders" :key="term.id" class="soft small">
      <b>{{ nameOf(tc, term) }}.</b> {{ summaryOf(tc, term) }}
    </p>
  </div>
</template>

<style scoped>
.entry {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
}
h2 {
  color: var(--gold);
  font-size: 1.3rem;
  overflow-wrap: anywhere;
}
.rolls {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem 0.9rem;
}
.rolls.brief {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
/* A miss has no damage beside it. */
.rolls.brief > .attack {
  grid-column: 1;
}
.rolls:not(.brief) > :not(:first-child),
.all {
  padding-top: 0.35rem;
  border-top: 1px solid #fff2;
}
.all {
  display: flex;
  align-items: center;
  justify-content: space-between;
  font-weight: 600;
}
.all b {
  color: var(--gold);
  font: 700 2rem/1 var(--font-heading);
}
.notes {
  padding-left: 1.1em;
  font-size: 0.9rem;
  list-style: '◆  ';
  overflow-wrap: anywhere;
}
.notes ::marker {
  color: var(--gold);
  font-size: 0.6em;
}
.next {
  position: sticky;
  bottom: 0;
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
}
.next:empty {
  display: none;
}
.next > :deep(.rider) {
  flex: 1 1 100%;
  height: auto;
  min-height: 1.85rem;
  border-color: var(--gold);
  white-space: normal;
}
</style>

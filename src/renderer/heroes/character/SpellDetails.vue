<script setup lang="ts">
import { computed } from 'vue';
import type { OwnSpell } from '#shared/heroes/character/model';
import { SPELLS, type SpellId } from '#shared/heroes/srd/spells/index';
import { spellFacts, spellLevelName } from '#shared/heroes/texts/character/spells';
import { tc } from '../characterTexts';

/** All that a spell's card says under its name: of a spell of the tables, or the player's own. */
const { id, own } = defineProps<{ id?: SpellId; own?: OwnSpell }>();

const facts = computed(() => id && spellFacts(tc.value, id, SPELLS[id]));
const withAside = (text: string, aside?: string): string => (aside ? `${text} (${aside})` : text);
</script>

<template>
  <div class="spell selectable">
    <template v-if="id && facts">
      <p class="kind soft">{{ facts.kind }}</p>
      <dl class="prose">
        <dt>{{ tc.character.spell.time }}</dt>
        <dd>{{ withAside(facts.time, facts.trigger) }}</dd>
        <dt>{{ tc.character.spell.range }}</dt>
        <dd>{{ facts.range }}</dd>
        <dt>{{ tc.character.spell.components }}</dt>
        <dd>{{ withAside(facts.components, facts.material) }}</dd>
        <dt>{{ tc.character.spell.duration }}</dt>
        <dd>{{ facts.duration }}</dd>
      </dl>
      <p>{{ tc.srd.spells[id].summary }}</p>
    </template>
    <template v-else-if="own">
      <p class="kind soft">{{ spellLevelName(tc, own.level) }}</p>
      <p class="own">{{ own.text }}</p>
    </template>
  </div>
</template>

<style scoped>
.spell {
  display: grid;
  gap: 0.5em;
}
.kind {
  font-style: italic;
}
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.1em 0.7em;
  padding-block: 0.4em;
  border-block: 1px solid var(--line);
  font-size: 0.92em;
}
dt {
  color: var(--ink-soft);
}
.own {
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>

<script setup lang="ts">
import { objectionText } from '#shared/heroes/texts/character/warnings';
import { tc } from '../../characterTexts';
import DetailsCard from '../DetailsCard.vue';
import ItemDetails from '../gear/ItemDetails.vue';
import SpellDetails from '../SpellDetails.vue';
import { entryName, entrySummary, type Entry } from './entries';

defineProps<{ entry: Entry }>();
</script>

<template>
  <DetailsCard :title="entryName(tc, entry)">
    <p v-if="entry.objection" class="objection">
      {{ tc.editor.browser.objection(objectionText(tc, entry.objection)) }}
    </p>
    <p v-if="entry.fixed" class="objection">{{ entry.fixed }}</p>
    <SpellDetails v-if="entry.term.kind === 'spell'" :id="entry.term.id" />
    <template v-else-if="entry.term.kind === 'item'">
      <template v-for="{ term } in entry.items ?? [entry]" :key="term.id">
        <ItemDetails v-if="term.kind === 'item'" :id="term.id" />
      </template>
    </template>
    <p v-else class="selectable">{{ entrySummary(tc, entry) }}</p>
    <slot />
  </DetailsCard>
</template>

<style scoped>
.objection {
  color: var(--gold);
  font-weight: 600;
}
</style>

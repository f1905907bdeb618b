<script setup lang="ts">
import type { FullSheet } from '#shared/heroes/character/sheet';
import type { CharacterTexts } from '#shared/heroes/texts/character/index';
import { castingFacts } from '#shared/heroes/texts/character/head';
import { resourceNameOf } from '#shared/heroes/texts/character/terms';
import PaperHeading from '../PaperHeading.vue';
import TickBoxes from '../TickBoxes.vue';

const { t, sheet } = defineProps<{ t: CharacterTexts; sheet: FullSheet }>();

const { headings, figures, rests, spell } = t.character;
const slots = sheet.spellcasting?.slots ?? [];
</script>

<template>
  <template v-if="sheet.resources.length > 0">
    <PaperHeading :title="headings.resources" />
    <div class="resources">
      <p v-for="{ id, term, max, rest } in sheet.resources" :key="id">
        <span
          ><b>{{ resourceNameOf(t, term) }}</b> <small>{{ rests[rest] }}</small></span
        >
        <TickBoxes :count="max.value" />
      </p>
    </div>
  </template>
  <template v-if="sheet.spellcasting">
    <PaperHeading
      :title="headings.spells"
      :aside="slots[0] && t.character.paper.slotsBack(rests[slots[0].rest])"
    />
    <div class="casting">
      <p v-for="{ label, text } in castingFacts(t, sheet)" :key="label">
        <b>{{ text }}</b>
        <small><i v-if="label === figures.prepared" class="dot filled" /> {{ label }}</small>
      </p>
    </div>
    <div class="slots">
      <p v-for="{ level, max } in slots" :key="level">
        <small>{{ spell.level(level) }}</small> <TickBoxes :count="max.value" />
      </p>
    </div>
  </template>
</template>

<style scoped>
.resources p {
  display: flex;
  justify-content: space-between;
  gap: 3mm;
  padding: 0.2em 0;
  border-bottom: var(--rule);
}
.casting {
  display: flex;
  justify-content: space-between;
  gap: 3mm;
  padding: 0.3em 0;
}
.casting small {
  white-space: nowrap;
}
.casting p,
.slots p {
  display: grid;
  align-content: start;
}
.casting b {
  font: 700 1.5em/1.1 var(--font-heading);
}
.slots {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
  gap: 1mm 3mm;
}
</style>

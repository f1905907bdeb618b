<script setup lang="ts">
import { computed } from 'vue';
import type { Difference } from '#shared/heroes/character/choices';
import { figureName, figureText } from '#shared/heroes/texts/character/figures';
import { nameOf, namesOf, summaryOf } from '#shared/heroes/texts/character/terms';
import { tc } from '../../characterTexts';
import SheetSection from '../SheetSection.vue';

/** What came and went, beside the figures that moved. The slot goes above the first. */
const { difference } = defineProps<{ difference: Difference }>();

const words = computed(() => tc.value.editor.difference);
const isFeature = ({ kind }: { kind: string }): boolean =>
  kind === 'feature' || kind === 'subclass';
const features = computed(() => difference.gained.filter(isFeature));
const others = computed(() => difference.gained.filter((term) => !isFeature(term)));
</script>

<template>
  <div class="difference">
    <div class="column">
      <slot />
      <SheetSection v-if="difference.lost.length > 0" :title="words.lost">
        <p>{{ namesOf(tc, difference.lost) }}</p>
      </SheetSection>
      <SheetSection v-if="difference.gained.length > 0" :title="words.gained">
        <p v-for="term in features" :key="term.kind + term.id">
          <b>{{ nameOf(tc, term) }}.</b> {{ summaryOf(tc, term) }}
        </p>
        <p v-if="others.length > 0">{{ namesOf(tc, others) }}</p>
      </SheetSection>
    </div>
    <SheetSection v-if="difference.figures.length > 0" :title="words.figures">
      <ul class="moved">
        <li v-for="{ id, term, from, to } in difference.figures" :key="id">
          {{ figureName(tc, id, term) }}
          <span>
            <span class="soft">{{ figureText({ id, value: from }) }} → </span>
            <b :class="to > from ? 'up' : 'down'">{{ figureText({ id, value: to }) }}</b>
          </span>
        </li>
      </ul>
    </SheetSection>
  </div>
</template>

<style scoped>
.difference {
  display: flex;
  gap: 1.4rem;
}
.difference > * {
  flex: 2 1 0;
}
.difference > .column {
  display: grid;
  flex-grow: 3;
  align-content: start;
  gap: 0.7rem;
}
.difference > .column:empty {
  display: none;
}
.moved {
  display: grid;
  gap: 0.25rem;
}
li {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 0.5rem;
  padding: 0.15rem 0.6rem;
  border-radius: var(--radius);
  background: var(--accent-soft);
}
li > span {
  white-space: nowrap;
}
li b {
  font: 700 1.3rem var(--font-heading);
}
.up {
  color: var(--good);
}
.down {
  color: var(--bad);
}
p {
  margin-bottom: 0.35rem;
  font-size: 0.94rem;
}
</style>

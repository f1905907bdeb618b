<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import type { TableView } from '#shared/outpost/raid/contract';
import { isWon } from '#shared/outpost/raid/events';
import type { Outcome } from '#shared/outpost/raid/views';
import { outcomeLines } from '#shared/outpost/texts/raid/narrator';
import StarRow from '../../common/StarRow.vue';
import { t } from '../../common/texts';
import { drawn } from './describe';

/** How the raid ended, and what was lost, when and to whom. The slot holds the ways on. */
const { raid, outcome } = defineProps<{ raid: TableView; outcome: Outcome }>();
const texts = computed(() => t.value.outpost.screen.result);

// The last line is the score, which stands by the stars.
const losses = computed(() => outcomeLines(t.value, drawn(raid)).slice(0, -1));
const advice = computed(() => {
  const { ending, stars } = outcome;
  if (!isWon(ending)) return texts.value.advice[ending];
  return stars === 3 ? texts.value.perfect : texts.value.stars;
});

const isFieldClear = computed(() => outcome.ending === 'beaten' || outcome.ending === 'routed');

// The keyboard goes on from here, unless it is in the middle of something else.
const ways = useTemplateRef('ways');
onMounted(() => {
  if (document.activeElement?.matches('body, [data-place]'))
    ways.value?.querySelector('button')?.focus();
});
</script>

<template>
  <section
    class="result card"
    :class="{ won: outcome.isWon, between: !isFieldClear }"
    role="status"
    aria-labelledby="raid-result"
  >
    <h2 id="raid-result">{{ t.outpost.raid.log.endings[outcome.ending] }}</h2>
    <p v-if="outcome.isWon" class="score">
      <StarRow :stars="outcome.stars" /> {{ texts.score(outcome.score) }}
    </p>
    <ul v-if="losses.length > 0" class="small">
      <li v-for="(line, index) in losses" :key="index">{{ line }}</li>
    </ul>
    <p class="small soft">{{ advice }}</p>
    <p v-if="raid.isHelped && raid.setRaid" class="small soft">{{ texts.helped }}</p>
    <div ref="ways" class="ways"><slot /></div>
  </section>
</template>

<style scoped>
.result {
  position: absolute;
  top: 3.3rem;
  right: 8%;
  display: grid;
  gap: 0.55rem;
  width: 27rem;
  padding: 0.9rem 1.1rem;
  border-top: 0.3rem solid var(--bad);
  box-shadow: var(--shadow-high);
}
/* It leaves in sight what decided the raid: the fields, and the raiders who still stand. */
.between {
  left: 27%;
  width: 34%;
  max-height: calc(100% - 3.6rem);
  overflow-y: auto;
}
.won {
  border-top-color: var(--good);
}
.score {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
.stars {
  font-size: 2rem;
}
ul {
  padding-left: 1.1rem;
  list-style: disc;
}
.ways {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
}
</style>

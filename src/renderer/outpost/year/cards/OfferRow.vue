<script setup lang="ts">
import { computed } from 'vue';
import IconChosen from '~icons/lucide/check';
import IconAdvised from '~icons/lucide/lightbulb';
import FarmArt from '../../../art/farm/FarmArt.vue';
import { notify } from '../../../common/notices';
import { t } from '../../../common/texts';
import WhoPicture from '../../WhoPicture.vue';
import { advice, isChosen, take, whyNot } from '../moves';
import type { Row } from '../place/sights';

/** One move as a button: what it is, what it gives and what it costs. */
const { row } = defineProps<{ row: Row }>();
const emit = defineEmits<{ taken: [] }>();

const isOn = computed(() => isChosen(row.offer));
const isAdvised = computed(() => advice.value?.line === row.offer.line);
const refusal = computed(() => (isOn.value ? undefined : whyNot(row.offer)));

function press(): void {
  if (refusal.value) return void notify(refusal.value);
  if (!isOn.value) take(row.offer);
  emit('taken');
}
</script>

<template>
  <button
    type="button"
    class="offer"
    :class="{ advised: isAdvised }"
    :data-line="row.offer.line"
    :aria-current="isOn || undefined"
    :aria-disabled="refusal ? true : undefined"
    :aria-description="refusal"
    :data-hint="refusal"
    @click="press"
  >
    <FarmArt v-if="row.picture" :id="row.picture" class="picture" />
    <WhoPicture v-else-if="row.who" :who="row.who" class="picture" />
    <span class="words">
      <b>{{ row.name }}</b>
      <span v-if="row.detail" class="small">{{ row.detail }}</span>
    </span>
    <IconAdvised v-if="isAdvised" role="img" :aria-label="t.outpost.yearScreen.bar.advice" />
    <IconChosen v-if="isOn" aria-hidden="true" />
    <span v-else-if="row.offer.cost !== 0" class="cost">
      <FarmArt id="coin" />
      {{ row.offer.cost > 0 ? row.offer.cost : t.format.signed(-row.offer.cost) }}
      <span class="visually-hidden">{{ t.outpost.year.names.goods.gold }}</span>
    </span>
  </button>
</template>

<style scoped>
.offer {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.55rem;
  width: 100%;
  min-height: 2.6rem;
  padding: 0.15rem 0.6rem 0.15rem 0.4rem;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface);
  text-align: left;
}
.offer:hover {
  background: var(--surface-hover);
}
.offer[aria-current] {
  border-color: var(--accent);
  background: var(--accent-soft);
}
.offer[aria-disabled] {
  border: 1px dashed var(--line-strong);
  color: var(--ink-soft);
  cursor: not-allowed;
}
.offer[aria-disabled] svg {
  opacity: 0.55;
}
.advised {
  box-shadow: 0 0 0 2px var(--accent);
}
.picture {
  width: var(--picture, 2.2rem);
  height: var(--picture, 2.2rem);
}
.words {
  display: grid;
  flex: 1;
  line-height: 1.2;
}
.cost {
  display: flex;
  align-items: center;
  gap: 0.15rem;
  font-weight: 700;
}
</style>

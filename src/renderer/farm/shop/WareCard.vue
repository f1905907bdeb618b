<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../common/texts';
import FactList from '../FactList.vue';
import { fact, those } from '../facts';
import FarmPicture from '../FarmPicture.vue';
import { useFarm } from '../store';
import { cardFacts } from './cardFacts';
import type { Ware } from './wares';

/** A thing in words. The slot stands beside its name. */
const { ware } = defineProps<{ ware: Ware; hasMore?: boolean }>();

const farm = useFarm();
const f = computed(() => t.value.farm);
const facts = computed(() => cardFacts(ware, farm.view, f.value));
const notes = computed(() => {
  const { id, locked, level, wanted, offer, workshop } = ware;
  const { card } = f.value;
  return those(
    locked && fact('lock', card.locked(level, (offer ?? workshop)?.lockedUntil)),
    wanted && fact('board', card.wanted, 'good'),
    farm.starred === id && fact('star', card.star[farm.view.rules], 'good'),
  );
});
</script>

<template>
  <div class="ware">
    <div class="farm-title">
      <FarmPicture :id="ware.id" :size="2.6" />
      <h3>{{ f.names[ware.id] }}</h3>
      <span v-if="ware.owned > 0" class="badge">{{ f.card.owned(ware.owned) }}</span>
      <slot />
    </div>
    <FactList :facts="[...notes, ...facts.main]" />
    <details v-if="hasMore && facts.more.length > 0">
      <summary class="small soft">{{ f.card.more }}</summary>
      <FactList :facts="facts.more" />
    </details>
  </div>
</template>

<style scoped>
.ware {
  display: grid;
  align-content: start;
  gap: 0.3rem;
}
summary {
  width: fit-content;
  padding: 0.25rem 0;
  cursor: pointer;
}
</style>

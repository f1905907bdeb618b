<script setup lang="ts">
import { describeBoon } from '#shared/outpost/texts/year/describe';
import { RELICS, type RelicId } from '#shared/outpost/year/relics';
import FarmArt from '../../../art/farm/FarmArt.vue';
import { t } from '../../../common/texts';

defineProps<{ relics: readonly RelicId[] }>();

const about = (id: RelicId): string =>
  `${t.value.outpost.year.names.relics[id]}. ${describeBoon(t.value, RELICS[id])}`;
</script>

<template>
  <div class="shelf">
    <span
      v-for="id in relics"
      :key="id"
      role="img"
      tabindex="0"
      :aria-label="about(id)"
      :data-hint="about(id)"
    >
      <FarmArt :id width="2em" height="2em" />
    </span>
  </div>
</template>

<style scoped>
.shelf {
  display: flex;
  flex: 1;
  gap: 0.1rem;
}
span {
  display: flex;
  border-radius: 50%;
  background: light-dark(#f3ecdf, #575064);
}
</style>

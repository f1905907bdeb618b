<script setup lang="ts">
import FarmScene from '../../farm/scene/FarmScene.vue';
import { FULL_FARM, YOUNG_FARM } from '../farms';

const DAYS = [
  ['spring', 'sun', 'rain'],
  ['summer', 'heat', 'sun'],
  ['autumn', 'frost', 'cloud'],
  ['winter', 'sun', 'snow'],
] as const;
</script>

<template>
  <div v-for="[season, early, late] in DAYS" :key="season" class="row">
    <FarmScene :farm="{ ...YOUNG_FARM, season, weather: early }" :label="season" />
    <FarmScene :farm="{ ...FULL_FARM, season, weather: late }" :label="season" />
  </div>
</template>

<style scoped>
/* As much as the smallest window has for the land. */
.scene {
  width: 920px;
  height: 520px;
  margin: 0 8px 8px 0;
}
</style>

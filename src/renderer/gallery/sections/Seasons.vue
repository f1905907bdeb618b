<script setup lang="ts">
import FarmPlaces from '../../farm/scene/FarmPlaces.vue';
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
    <FarmScene
      v-for="(farm, index) in [
        { ...YOUNG_FARM, season, weather: early },
        { ...FULL_FARM, season, weather: late },
      ]"
      :key="index"
      v-slot="{ layout }"
      :farm="farm"
    >
      <FarmPlaces :farm="farm" :layout="layout" :marks="{}" :label="season" />
    </FarmScene>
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

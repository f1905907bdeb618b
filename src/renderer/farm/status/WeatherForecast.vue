<script setup lang="ts">
import type { Weather } from '#shared/farm/homestead/weather';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';

defineProps<{ forecast: Weather[]; today: number }>();

function describe(weather: Weather, ahead: number): string {
  const { homestead, status } = t.value.farm;
  return `${status.when(ahead)}: ${homestead.weathers[weather].toLowerCase()}. ${homestead.weatherEffects[weather]}`;
}
</script>

<template>
  <li class="forecast">
    <span
      v-for="(weather, ahead) in forecast"
      :key="today + ahead"
      role="img"
      tabindex="0"
      class="soft"
      :aria-label="describe(weather, ahead)"
      :data-hint="describe(weather, ahead)"
    >
      <FarmPicture :id="weather" :size="1.75" />
      {{ ahead === 0 ? t.farm.status.today : today + ahead }}
    </span>
  </li>
</template>

<style scoped>
.forecast.forecast.forecast {
  display: flex;
  justify-content: space-around;
  gap: 0.2rem;
}
span {
  display: grid;
  justify-items: center;
  min-width: 1.9rem;
  border-radius: var(--radius);
  font-size: 0.75rem;
  line-height: 1.1;
}
</style>

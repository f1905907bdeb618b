<script setup lang="ts">
import { computed } from 'vue';
import { DAYS } from '#shared/outpost/year/calendar';
import { HOPE_COST, SALVES_TO_HEAL } from '#shared/outpost/year/rules';
import type { YearView } from '#shared/outpost/year/views';
import FarmArt from '../../../art/farm/FarmArt.vue';
import { t } from '../../../common/texts';
import { GOOD_PICTURES } from '../pictures';

/** The day, the stores and Hope. It stays in sight through a raid. */
const { year } = defineProps<{ year: YearView }>();

const figures = computed(() => {
  const { names } = t.value.outpost.year;
  const words = t.value.outpost.yearScreen.purse;
  const { day, season, gold, food, salves, hope, rules, eatenADay } = year;
  const { gold: coin, food: loaf, salves: salve } = GOOD_PICTURES;
  return [
    {
      picture: season,
      value: day,
      rest: `/${DAYS}`,
      hint: words.day(names.seasons[season], day, DAYS),
    },
    { picture: coin, value: gold, hint: `${names.goods.gold}: ${gold}` },
    { picture: loaf, value: food, rest: `−${eatenADay}`, hint: words.food(food, eatenADay) },
    ...(salves > 0
      ? [{ picture: salve, value: salves, hint: words.salves(salves, SALVES_TO_HEAL) }]
      : []),
    {
      picture: 'hope' as const,
      value: hope,
      rest: `/${rules.maxHope}`,
      hint: words.hope(hope, HOPE_COST.death),
    },
  ];
});
</script>

<template>
  <div class="purse">
    <p
      v-for="figure in figures"
      :key="figure.picture"
      role="img"
      :data-figure="figure.picture"
      :aria-label="figure.hint"
      :data-hint="figure.hint"
    >
      <FarmArt :id="figure.picture" />
      <b :key="figure.value">{{ figure.value }}</b>
      <span v-if="'rest' in figure" class="small soft">{{ figure.rest }}</span>
    </p>
  </div>
</template>

<style scoped>
.purse {
  display: flex;
  flex: 1;
  justify-content: space-evenly;
  gap: 0.3rem;
  max-width: 34rem;
  margin-inline: auto;
}
p {
  display: flex;
  align-items: center;
  gap: 0.12rem;
  white-space: nowrap;
}
b {
  font-size: 1.15rem;
  animation: changed 0.5s;
}
@keyframes changed {
  from {
    scale: 1.5;
  }
}
</style>

<script setup lang="ts">
import { computed } from 'vue';
import { nextSeason, SEASONS } from '#shared/farm/calendar';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import ProgressBar from '../ProgressBar.vue';
import { useFarm } from '../store';

const farm = useFarm();
const view = computed(() => farm.view);
const now = computed(() => SEASONS.indexOf(view.value.season));

const ahead = computed(() => {
  const { season, seasonDays, dayOfSeason, yearEnded } = view.value;
  const next = season === 'winter' && !yearEnded ? 'yearEnd' : nextSeason(season);
  return t.value.farm.status.until(next, seasonDays - dayOfSeason + 1);
});

function daysGoneOf(index: number): number {
  if (index === now.value) return view.value.dayOfSeason;
  return index < now.value ? view.value.seasonDays : 0;
}
</script>

<template>
  <li class="calendar" :data-hint="farm.hasSeasons ? t.farm.date(view) : undefined">
    <FarmPicture
      :id="farm.hasSeasons ? view.season : 'summer'"
      :size="1.9"
      :label="farm.hasSeasons ? t.farm.date(view) : undefined"
    />
    <div class="line">
      <b data-testid="day">{{ t.farm.day(view.day) }}</b>
      <span v-if="farm.hasSeasons" class="small soft">
        {{ ahead }}
      </span>
    </div>
    <div v-if="farm.hasSeasons" class="year">
      <ProgressBar
        v-for="(season, index) in SEASONS"
        :key="season"
        :class="season"
        :value="daysGoneOf(index)"
        :of="view.seasonDays"
      />
    </div>
    <span v-else class="small soft">{{ t.farm.rules.classic }}</span>
  </li>
</template>

<style scoped>
.line {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 0.4rem;
}
.year {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 0.15rem;
}
.year > * {
  height: 0.55rem;
  background: color-mix(in srgb, var(--bar) 28%, var(--surface));
}
.spring {
  --bar: #e57fa8;
}
.summer {
  --bar: #5aa83c;
}
.autumn {
  --bar: #e0832b;
}
.winter {
  --bar: #5b9fd8;
}
</style>

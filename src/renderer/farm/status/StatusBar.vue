<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import ProgressBar from '../ProgressBar.vue';
import { useFarm } from '../store';
import CalendarStrip from './CalendarStrip.vue';
import WeatherForecast from './WeatherForecast.vue';

const farm = useFarm();
const view = computed(() => farm.view);
const f = computed(() => t.value.farm);
const parToday = computed(() => farm.par?.[view.value.day - 2]);
</script>

<template>
  <ul class="card status">
    <CalendarStrip />
    <WeatherForecast v-if="view.homestead" :forecast="view.homestead.forecast" :today="view.day" />
    <li>
      <FarmPicture id="coin" :size="1.9" :label="f.terms.money" />
      <b data-testid="money">{{ t.format.fixed(view.money, 2) }}</b>
      <span v-if="view.shortOfCash" class="small bad" :data-hint="f.status.shortHint">
        <FarmPicture id="alert" :label="f.status.shortHint" /> {{ f.status.upkeep(view.upkeep) }}
      </span>
      <span v-else class="small soft">{{ f.status.upkeep(view.upkeep) }}</span>
    </li>
    <li v-if="view.homestead" :data-hint="f.status.plotsHint">
      <FarmPicture id="land" :size="1.9" :label="f.terms.land" />
      <b>{{ f.outOf(view.land, view.homestead.plotLimit) }}</b>
      <span class="small soft">{{ f.status.free(view.freeLand) }}</span>
    </li>
    <li v-else>
      <FarmPicture id="land" :size="1.9" :label="f.terms.land" />
      <b>{{ f.status.land(view.land) }}</b>
      <span class="small soft">{{ f.status.free(view.freeLand) }}</span>
    </li>
    <li :data-hint="f.status.levelHint">
      <FarmPicture id="medal" :size="1.9" />
      <b>{{ f.levelN(view.level) }}</b>
      <span v-if="view.levelSales.to" class="small soft">
        {{ f.status.toNextLevel(Math.ceil(view.levelSales.to - view.sales)) }}
        <ProgressBar
          :value="view.sales - view.levelSales.from"
          :of="view.levelSales.to - view.levelSales.from"
        />
      </span>
      <span v-else class="small soft">{{ f.status.topLevel }}</span>
    </li>
    <li class="worth" :data-hint="f.status.worthHint">
      <b>{{ f.terms.netWorth }} {{ f.wholeCoins(view.netWorth) }}</b>
      <span v-if="parToday" class="small soft">{{ f.year.par }} {{ f.wholeCoins(parToday) }}</span>
      <span v-else class="small soft">
        {{ f.terms.profit }} {{ view.profit >= 1 ? '+' : '' }}{{ f.wholeCoins(view.profit) }}
      </span>
    </li>
  </ul>
</template>

<style scoped>
.status {
  display: flex;
  height: 3.3rem;
  padding: 0.25rem 0;
}
.status > li {
  display: grid;
  flex: 1;
  grid-template-columns: auto 1fr;
  align-content: center;
  align-items: center;
  column-gap: 0.35rem;
  padding: 0 clamp(0.35rem, 1.5vw - 0.8rem, 1rem);
  line-height: 1.2;
  white-space: nowrap;
}
.status > .calendar {
  flex: 1.6;
}
.status > .worth {
  grid-template-columns: 1fr;
}
.status > li + li {
  border-left: 1px solid var(--line);
}
li > :deep(.picture) {
  grid-row: span 2;
}
li :deep(b) {
  font-size: 1rem;
}
</style>

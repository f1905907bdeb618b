<script setup lang="ts">
import { computed } from 'vue';
import { SEASON_DAYS } from '#shared/farm/calendar';
import { t } from '../common/texts';
import FarmPicture from './FarmPicture.vue';
import ProgressBar from './ProgressBar.vue';
import { useFarm } from './store';

const farm = useFarm();
const view = computed(() => farm.view);
const f = computed(() => t.value.farm);
const parToday = computed(() => farm.par?.[view.value.day - 2]);
</script>

<template>
  <ul class="card status">
    <li>
      <FarmPicture :id="farm.isSeasons ? view.season : 'summer'" :size="2" />
      <b data-testid="day">{{ f.day(view.day) }}</b>
      <span v-if="farm.isSeasons">
        {{ f.date(view) }}
        <ProgressBar :value="view.dayOfSeason" :of="SEASON_DAYS" />
      </span>
      <span v-else>{{ f.rules.classic }}</span>
    </li>
    <li>
      <FarmPicture id="coin" :size="2" :label="f.terms.money" />
      <b data-testid="money">{{ t.format.fixed(view.money, 2) }}</b>
      <span v-if="view.shortOfCash" class="short" :data-hint="f.status.shortHint"
        ><FarmPicture id="warning" :label="f.status.shortHint" />
        {{ f.status.upkeep(view.upkeep) }}</span
      >
      <span v-else>{{ f.status.upkeep(view.upkeep) }}</span>
    </li>
    <li>
      <FarmPicture id="land" :size="2" :label="f.terms.land" />
      <b>{{ f.status.land(view.land) }}</b>
      <span>{{ f.status.free(view.freeLand) }}</span>
    </li>
    <li :data-hint="f.status.levelHint">
      <FarmPicture id="star" :size="2" />
      <b>{{ f.levelN(view.level) }}</b>
      <span v-if="view.levelSales.to">
        {{ f.status.toNextLevel(Math.ceil(view.levelSales.to - view.sales)) }}
        <ProgressBar
          :value="view.sales - view.levelSales.from"
          :of="view.levelSales.to - view.levelSales.from"
        />
      </span>
      <span v-else>{{ f.status.topLevel }}</span>
    </li>
    <li :data-hint="f.status.worthHint">
      <FarmPicture id="worth" :size="2" />
      <b>{{ f.terms.netWorth }} {{ f.wholeCoins(view.netWorth) }}</b>
      <span v-if="parToday">{{ f.year.par }} {{ f.wholeCoins(parToday) }}</span>
      <span v-else
        >{{ f.terms.profit }} {{ view.profit >= 1 ? '+' : '' }}{{ f.wholeCoins(view.profit) }}</span
      >
    </li>
  </ul>
</template>

<style scoped>
.status {
  display: grid;
  grid-template-columns: 1.12fr 1fr 0.85fr 1.1fr 1.15fr;
  padding: 0.4rem 0;
}
li {
  display: grid;
  grid-template: auto 1fr / auto 1fr;
  column-gap: 0.5rem;
  padding: 0 0.7rem;
  white-space: nowrap;
}
li + li {
  border-left: 1px solid var(--line);
}
li > svg {
  grid-row: span 2;
  align-self: center;
}
b {
  font-size: 1.1rem;
  line-height: 1.25;
}
li > span {
  color: var(--ink-soft);
  font-size: var(--text-small);
}
li > .short {
  color: var(--bad);
}
</style>

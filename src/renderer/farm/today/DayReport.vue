<script setup lang="ts">
import { computed } from 'vue';
import { entriesOf } from '#shared/farm/catalog';
import { EVENING_SALES } from '#shared/farm/play';
import { t } from '../../common/texts';
import EnlargeBarn from '../EnlargeBarn.vue';
import FactList from '../FactList.vue';
import { fact, toneOf } from '../facts';
import FarmPicture from '../FarmPicture.vue';
import { KNACK_PICTURES, pictureOfEvent } from '../pictures';
import { useFarm } from '../store';

const farm = useFarm();
const f = computed(() => t.value.farm);
const report = computed(() => farm.news.report);
const sales = computed(() => EVENING_SALES.filter((kind) => report.value?.sold[kind].units));
/** The newest first, except that a new level outranks everything. New orders and visitors speak for themselves. */
const events = computed(() =>
  farm.news.events
    .filter(({ type }) => type !== 'orderPosted' && type !== 'happening')
    .reverse()
    .sort((a, b) => Number(b.type === 'level') - Number(a.type === 'level')),
);

const boosts = computed(() =>
  (farm.view.homestead?.boosts ?? []).map((boost) =>
    fact(
      KNACK_PICTURES[boost.knack],
      f.value.homestead.boost({ ...boost, days: boost.lastDay - farm.view.day + 1 }),
      toneOf(boost.amount),
    ),
  ),
);
</script>

<template>
  <section class="farm-section small" :aria-label="f.reportLabel">
    <h2>{{ report ? f.report.title(report.firstDay, report.lastDay) : f.reportLabel }}</h2>
    <FactList v-if="boosts.length > 0" :facts="boosts" />
    <ul>
      <li v-for="(event, index) in events" :key="index" class="event" :class="event.type">
        <FarmPicture :id="pictureOfEvent(event)" />
        <div>
          <p>{{ f.event(event) }}</p>
          <EnlargeBarn v-if="event.type === 'barnFull'" />
        </div>
      </li>
      <template v-if="report">
        <li v-for="kind in sales" :key="kind" class="sum">
          {{ f.report.sold[kind] }} <b class="good">+{{ f.coins(report.sold[kind].coins) }}</b>
        </li>
        <li v-if="report.upkeep > 0" class="sum">
          {{ f.report.upkeep }} <b>−{{ f.coins(report.upkeep) }}</b>
        </li>
        <li class="produce">
          {{ f.report.produced }}:
          <span v-for="[id, count] in entriesOf(report.produced)" :key="id">
            <FarmPicture :id="id" :label="f.names[id]" /> {{ t.format.number(count) }}
          </span>
          <span v-if="entriesOf(report.produced).length === 0">{{ f.report.nothing }}</span>
        </li>
      </template>
      <li v-else-if="events.length === 0" class="soft">{{ f.noReport }}</li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.15rem;
}
.event {
  display: flex;
  gap: 0.4em;
}
.event .picture {
  margin-top: 0.12em;
}
.level {
  color: var(--gold);
  font-weight: 600;
}
.sum {
  display: flex;
  justify-content: space-between;
}
.produce {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.6em;
}
</style>

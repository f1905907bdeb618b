<script setup lang="ts">
import { computed } from 'vue';
import { STATISTICS, type UnitStatistics } from '#shared/battle/log';
import { t } from '../../common/texts';
import RaceToken from '../RaceToken.vue';
import { useBattle } from '../store';

const { statistics } = defineProps<{ statistics: UnitStatistics[] }>();
const store = useBattle();

const rows = computed(() =>
  statistics.map((row) => ({ ...row, unit: store.narrator.unit(row.id) })),
);
const placesOf = (value: number): number => String(value).split('.')[1]?.length ?? 0;
const mostDealt = computed(() => Math.max(1, ...statistics.map(({ dealt }) => dealt)));
/** As many decimal places as the column needs, in every row, so that its figures line up. */
const decimals = computed(() =>
  STATISTICS.map((key) => Math.max(...statistics.map((row) => placesOf(row[key])))),
);
</script>

<template>
  <div class="scroller" tabindex="0" role="group" :aria-label="t.battle.result.title">
    <table class="figures small">
      <thead>
        <tr>
          <th scope="col">{{ t.battle.statistics.unit }}</th>
          <th v-for="key in STATISTICS" :key="key" scope="col">{{ t.battle.statistics[key] }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.id" :data-race="row.unit.race">
          <th scope="row">
            <span class="name" :class="{ fallen: row.hpLeft === 0 }">
              <RaceToken :race="row.unit.race" :kind="row.unit.role" />
              {{ store.narrator.name(row.id) }}
            </span>
          </th>
          <td
            v-for="(key, column) in STATISTICS"
            :key="key"
            :class="{ dealt: key === 'dealt', soft: row[key] === 0 }"
            :style="{ '--share': row.dealt / mostDealt }"
          >
            {{ t.format.fixed(row[key], decimals[column] ?? 0) }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.scroller {
  overflow-y: auto;
  outline-offset: -2px;
}
.figures {
  height: 100%;
  line-height: 1.1;
}
.figures :is(th, td) {
  padding-block: 0;
}
.name {
  display: flex;
  align-items: center;
  gap: 0.5rem;
}
.name svg {
  font-size: clamp(0.5rem, 1.15vh, 0.9rem);
}
.fallen svg {
  opacity: 0.4;
}
.dealt {
  --bar: color-mix(in srgb, var(--race) 30%, transparent);
  width: 30%;
  background: linear-gradient(90deg, var(--bar) calc(var(--share) * (100% - 4.5rem)), transparent 0)
    center / 100% 70% no-repeat;
}
</style>

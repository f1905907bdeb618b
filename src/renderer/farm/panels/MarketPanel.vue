<script setup lang="ts">
import { computed } from 'vue';
import { nextSeason } from '#shared/farm/calendar';
import type { GoodId } from '#shared/farm/catalog';
import AppButton from '../../common/AppButton.vue';
import SelectField from '../../common/SelectField.vue';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import PriceTrend from '../PriceTrend.vue';
import { trendOf } from '../shop/wares';
import { because, useFarm } from '../store';

const SHARES = [40, 50, 60, 80];

const farm = useFarm();
const f = computed(() => t.value.farm);
const barn = computed(() => farm.view.barn);

const standing = computed({
  get: () => String(barn.value.standingPercent ?? 'off'),
  set: (choice) =>
    void farm.play({ type: 'autosellAll', percent: choice === 'off' ? undefined : Number(choice) }),
});
const standingOptions = computed(() => {
  const shares = new Set([0, ...(farm.hasSeasons ? SHARES : []), barn.value.standingPercent ?? 0]);
  return [
    { value: 'off', label: f.value.barn.off },
    ...[...shares]
      .sort((a, b) => a - b)
      .map((share) => ({ value: String(share), label: f.value.barn.atShare(share) })),
  ];
});

/** All that the farm can make, with those that will rise most on top. */
const goods = computed(() =>
  farm.wares
    .flatMap(({ good, locked, card }) => {
      const price = barn.value.goods.find(({ id }) => id === good)?.price ?? card?.gives?.price;
      return good && !locked ? [{ good, price }] : [];
    })
    .sort((a, b) => trendOf(farm.view, b.good) - trendOf(farm.view, a.good)),
);

function chart(good: GoodId): void {
  [farm.charted, farm.dialog] = [good, 'books'];
}
</script>

<template>
  <div class="farm-section">
    <SelectField v-model="standing" :label="f.barn.standing" :options="standingOptions" />
    <AppButton
      v-if="barn.sale.command.type === 'surplus'"
      :hint="f.bar.surplusHint"
      :why-not="because(barn.sale.whyNot)"
      @click="farm.play(barn.sale.command)"
    >
      {{ f.command(barn.sale.command) }} <FarmPicture id="coin" /> {{ f.coins(barn.sale.takings) }}
    </AppButton>
    <AppButton
      :hint="farm.hasSeasons ? f.barn.sellAllHint : undefined"
      :why-not="barn.total > 0 ? undefined : because(barn.sale.whyNot)"
      @click="farm.play({ type: 'sell' })"
    >
      {{ f.command({ type: 'sell' }) }} <FarmPicture id="coin" /> {{ f.coins(barn.takings) }}
    </AppButton>
  </div>
  <p v-if="!farm.hasSeasons" class="farm-section soft small">{{ f.market.fixed }}</p>
  <div v-else class="farm-section">
    <table class="figures small">
      <thead>
        <tr>
          <th>{{ f.terminal.product }}</th>
          <th>{{ f.market.now }}</th>
          <th>{{ f.seasons[nextSeason(farm.view.season)] }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ good, price } in goods" :key="good">
          <td>
            <button type="button" :data-hint="f.market.chart" @click="chart(good)">
              <FarmPicture :id="good" /> {{ f.names[good] }}
            </button>
          </td>
          <td>{{ price === undefined ? '' : t.format.fixed(price, 2) }}</td>
          <td><PriceTrend :good="good" /></td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.figures :is(td, th) {
  padding: 0.15rem 0.2rem;
}
td > button {
  min-height: 1.75rem;
  text-align: left;
}
td > button:hover {
  text-decoration: underline;
}
</style>

<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import type { OfferView } from '#shared/farm/views';
import { t } from '../../common/texts';
import { useFarm } from '../store';
import OfferRow from './OfferRow.vue';
import QuantityPicker from './QuantityPicker.vue';

/** Most of a new farm's shop, and none of it can be used, so the first screen does not wait for it. */
const LockedOffers = defineAsyncComponent(() => import('./LockedOffers.vue'));

/** Past this many, the best buy may be out of sight, so it is repeated at the top. */
const MOST_IN_SIGHT = 6;
const KINDS = ['animal', 'crop'] as const;

const farm = useFarm();
const isOpen = (offer: OfferView): boolean => offer.lockedUntil === undefined;
const locked = computed(() =>
  farm.view.offers.filter((offer) => !isOpen(offer)).sort((a, b) => a.level - b.level),
);
const best = computed(() => farm.view.offers.find(({ id }) => id === farm.view.bestBuy));
</script>

<template>
  <QuantityPicker of="shop" />
  <section v-if="farm.view.offers.length - locked.length > MOST_IN_SIGHT" class="pick">
    <div class="farm-heading">
      <h2>{{ t.farm.shop.pick }}</h2>
    </div>
    <ul v-if="best">
      <OfferRow :key="best.id" :offer="best" best />
    </ul>
    <p v-else class="soft small">{{ t.farm.shop.noPick }}</p>
  </section>
  <section v-for="kind in KINDS" :key="kind">
    <div class="farm-heading">
      <h2>{{ t.farm.terms[`${kind}s`] }}</h2>
      <span class="soft small" :data-hint="t.farm.shop.limitHint">
        {{ t.farm.outOf(farm.view.headcount[kind].count, farm.view.headcount[kind].limit) }}
      </span>
    </div>
    <ul>
      <OfferRow
        v-for="offer in farm.view.offers.filter((o) => o.kind === kind && isOpen(o))"
        :key="offer.id"
        :offer="offer"
        :best="offer === best"
        :sought="offer.id === farm.sought"
      />
    </ul>
  </section>
  <LockedOffers v-if="locked.length > 0" :offers="locked" />
</template>

<style scoped>
.pick {
  background: color-mix(in srgb, var(--gold) 7%, var(--surface));
}
/* The same height with a row and without, so that the shop stays put under the pointer. */
.pick > :last-child {
  display: grid;
  align-items: center;
  min-height: 4.4rem;
}
.pick > p {
  padding: 0 0.8rem;
}
</style>

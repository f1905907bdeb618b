<script setup lang="ts">
import { computed } from 'vue';
import type { Command } from '#shared/farm/commands';
import { MAX_ASKING_PRICE } from '#shared/farm/limits';
import { parsePrice } from '#shared/farm/price';
import type { GoodView } from '#shared/farm/views';
import { ok, type Result } from '#shared/result';
import AppButton from '../../common/AppButton.vue';
import { request } from '../../common/bridge';
import CommitField from '../../common/CommitField.vue';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import PriceTrend from '../PriceTrend.vue';
import { because, useFarm } from '../store';

const props = defineProps<{ good: GoodView }>();

const farm = useFarm();
const f = computed(() => t.value.farm);
const sale = computed((): Command => ({
  type: 'sell',
  id: props.good.id,
  count: props.good.sale.count,
}));
const priceText = (price?: number): string => (price === undefined ? '' : f.value.coins(price));

/** A good is held by asking more for it than the market ever pays. */
const isHeld = computed(() => props.good.ownAsking === MAX_ASKING_PRICE);

function toggleHold(): void {
  const price = isHeld.value ? undefined : MAX_ASKING_PRICE;
  void farm.play({ type: 'autosell', id: props.good.id, price });
}

async function ask(typed: string): Promise<Result<unknown>> {
  const price = typed.trim() === '' ? ok(undefined) : parsePrice(typed, t.value.language);
  // The same price again would be one more move to undo.
  if (!price.ok || price.value === props.good.ownAsking) return price;
  return request('farm.play', { type: 'autosell', id: props.good.id, price: price.value });
}
</script>

<template>
  <li class="farm-row">
    <FarmPicture :id="good.id" :size="1.9" />
    <div>
      <b>{{ f.names[good.id] }}</b>
      <div class="soft small">
        {{ f.barn.each(good.price) }}
        <span v-if="farm.hasSeasons" :data-hint="f.barn.shareHint">
          ({{ t.format.percent(good.share) }})
        </span>
        <PriceTrend :good="good.id" />
      </div>
    </div>
    <span class="badge">{{ t.format.number(good.count) }}</span>
    <div v-if="good.kept > 0" class="kept soft small">{{ f.barn.kept(good.kept) }}</div>
    <div class="buttons">
      <AppButton
        v-if="farm.hasSeasons && good.asking !== undefined"
        small
        :aria-pressed="isHeld"
        :label="`${f.barn.hold}: ${f.names[good.id]}`"
        :hint="f.barn.holdHint"
        @click="toggleHold"
      >
        <FarmPicture v-if="isHeld" id="lock" /> {{ f.barn.hold }}
      </AppButton>
      <CommitField
        v-if="!isHeld"
        class="asking small"
        inputmode="decimal"
        hide-label
        :label="f.barn.asking(good.id)"
        :hint="f.barn.asking(good.id)"
        :value="priceText(good.ownAsking)"
        :placeholder="`≥ ${priceText(good.asking) || '…'}`"
        :commit="ask"
      />
      <AppButton
        small
        class="sell"
        :label="`${f.command(sale)}, ${f.coins(good.sale.takings)}`"
        :hint="f.command(sale)"
        :why-not="because(farm.mistyped ?? good.whyNot)"
        data-repeats
        @click="farm.play(sale)"
      >
        <b>{{ good.sale.count > 0 ? '−' : '' }}{{ t.format.number(good.sale.count) }}</b>
        <span><FarmPicture id="coin" /> {{ f.coins(good.sale.takings) }}</span>
      </AppButton>
    </div>
  </li>
</template>

<style scoped>
li {
  line-height: 1.3;
}
.kept {
  grid-column: 2 / -1;
}
.buttons {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  gap: 0.25rem;
}
.asking :deep(.input) {
  width: 4rem;
  min-height: 1.85rem;
  padding: 0 0.3rem;
  text-align: right;
}
.sell.sell {
  justify-content: space-between;
  min-width: 7rem;
  margin-left: auto;
  padding: 0 0.6em;
}
</style>

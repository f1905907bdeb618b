<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import { MAKERS } from '#shared/farm/catalog';
import type { Command } from '#shared/farm/commands';
import type { OfferView } from '#shared/farm/views';
import IconRemove from '~icons/lucide/minus';
import IconBest from '~icons/lucide/star';
import AppButton from '../../common/AppButton.vue';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import { because, useFarm } from '../store';
import LevelLock from './LevelLock.vue';

const props = defineProps<{
  offer: OfferView;
  best?: boolean;
  sought?: boolean;
}>();

const farm = useFarm();
const f = computed(() => t.value.farm);
const row = computed(() => MAKERS[props.offer.id]);
const removal = computed((): Command => ({
  type: 'remove',
  id: props.offer.id,
  count: props.offer.removal.count,
}));

const element = useTemplateRef('element');

watchPostEffect(() => props.sought && element.value?.scrollIntoView({ block: 'nearest' }));
</script>

<template>
  <li ref="element" class="farm-row" :class="{ locked: offer.lockedUntil, sought }">
    <FarmPicture :id="offer.id" :size="2.1" class="portrait" />
    <div v-memo="[offer.id, offer.owned, f, farm.isSeasons]">
      <b>{{ f.names[offer.id] }}</b>
      <span v-if="offer.owned > 0" class="badge">{{ t.format.number(offer.owned) }}</span>
      <div class="soft small" :data-hint="f.shop.facts(row)">
        <FarmPicture :id="row.product" :label="f.names[row.product]" /> {{ row.quantity }} ·
        {{ f.status.land(row.land) }}
        <template v-if="farm.isSeasons">
          · <FarmPicture :id="row.peak" :label="f.shop.peak[row.peak]" />
        </template>
      </div>
    </div>
    <LevelLock v-if="offer.lockedUntil" :level="offer.level" :sales="offer.lockedUntil" />
    <div v-else class="buttons">
      <AppButton
        v-if="offer.owned > 0"
        small
        look="quiet"
        :icon="IconRemove"
        :label="f.command(removal)"
        :hint="`${f.command(removal)}. ${f.shop.refund(offer.removal.refund)}`"
        :why-not="because(farm.mistyped)"
        data-repeats
        @click="farm.play(removal)"
      />
      <AppButton
        small
        class="buy"
        :class="{ 'farm-pointed': best && farm.view.firstStep === 'buy' }"
        :label="`${f.command(offer.purchase)}, ${f.coins(offer.cost)}`"
        :hint="f.command(offer.purchase)"
        :why-not="because(farm.mistyped ?? offer.whyNot)"
        data-repeats
        @click="farm.play(offer.purchase)"
      >
        <b>+{{ t.format.number(offer.count) }}</b>
        <span><FarmPicture id="coin" /> {{ f.coins(offer.cost) }}</span>
      </AppButton>
    </div>
    <div
      class="prospects small"
      :class="{ loss: offer.profit < 0 }"
      :data-hint="farm.isSeasons ? f.shop.prospectsHint : undefined"
    >
      <span>{{ f.shop.perDay(offer.profit) }}</span>
      <span :class="{ best }" :data-hint="best ? f.shop.best : undefined">
        <IconBest v-if="best" role="img" :aria-label="f.shop.pick" />
        {{ f.shop.perLand(offer.profitPerLand) }}
      </span>
      <span>{{ f.shop.payback(offer.paybackDays) }}</span>
    </div>
  </li>
</template>

<style scoped>
li {
  padding-block: 0.3rem;
  line-height: 1.3;
  /* Rows that are scrolled away cost nothing to lay out after a move. */
  content-visibility: auto;
  contain-intrinsic-height: auto 3.7rem;
}
.sought {
  background: var(--accent-soft);
}
.badge {
  margin-left: 0.4em;
}
.buy.buy {
  justify-content: space-between;
  min-width: 6.4rem;
  padding: 0 0.6em;
}
.prospects {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: 1fr 1fr 1.25fr;
  gap: 0.4rem;
  color: var(--ink-soft);
  white-space: nowrap;
}
.prospects > :last-child {
  text-align: right;
}
.best {
  color: var(--good);
  font-weight: 600;
}
.best svg {
  vertical-align: -0.2em;
}
.best :deep(path) {
  fill: currentColor;
}
.loss {
  color: var(--bad);
}
</style>

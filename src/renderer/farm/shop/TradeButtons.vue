<script setup lang="ts">
import { computed } from 'vue';
import type { Command } from '#shared/farm/commands';
import type { OfferView } from '#shared/farm/views';
import AppButton from '../../common/AppButton.vue';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import QuantityPicker from '../panels/QuantityPicker.vue';
import { because, useFarm } from '../store';

/** Classic and Seasons: buys or removes any number of one kind. */
const { offer } = defineProps<{ offer: OfferView }>();

const farm = useFarm();
const f = computed(() => t.value.farm);
const removal = computed((): Command => ({
  type: 'remove',
  id: offer.id,
  count: offer.removal.count,
}));
</script>

<template>
  <QuantityPicker of="shop" />
  <div class="farm-buttons">
    <AppButton
      look="primary"
      :label="`${f.command(offer.purchase)}, ${f.coins(offer.cost)}`"
      :why-not="because(farm.mistyped ?? offer.whyNot)"
      data-repeats
      @click="farm.play(offer.purchase)"
    >
      +{{ t.format.number(offer.count) }} <FarmPicture id="coin" /> {{ f.coins(offer.cost) }}
    </AppButton>
    <AppButton
      v-if="offer.owned > 0"
      :label="f.command(removal)"
      :hint="f.shop.refund(offer.removal.refund)"
      :why-not="because(farm.mistyped)"
      data-repeats
      @click="farm.play(removal)"
    >
      {{ f.shop.remove(offer.removal.count) }}
    </AppButton>
  </div>
</template>

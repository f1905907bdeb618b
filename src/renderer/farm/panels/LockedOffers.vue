<script setup lang="ts">
import type { OfferView } from '#shared/farm/views';
import { t } from '../../common/texts';
import OfferRow from './OfferRow.vue';

defineProps<{ offers: OfferView[] }>();
</script>

<template>
  <section>
    <div class="farm-heading">
      <h2>{{ t.farm.shop.later }}</h2>
    </div>
    <ul>
      <OfferRow v-for="offer in offers" :key="offer.id" :offer="offer" />
    </ul>
  </section>
</template>

<script setup lang="ts">
import { computed } from 'vue';
import type { Command } from '#shared/farm/commands';
import type { Move } from '#shared/farm/play';
import type { WorkshopView } from '#shared/farm/views';
import { capitalize } from '#shared/texts/grammar';
import IconPause from '~icons/lucide/pause';
import IconResume from '~icons/lucide/play';
import AppButton from '../../common/AppButton.vue';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import { because, useFarm } from '../store';

const { shop } = defineProps<{ shop: WorkshopView }>();

const farm = useFarm();
const f = computed(() => t.value.farm);
const building = computed((): Move => ({
  command: { type: 'build', id: shop.id },
  extension: shop.size > 0,
}));
const toggle = computed((): Command => ({ type: shop.paused ? 'resume' : 'pause', id: shop.id }));
</script>

<template>
  <p v-if="shop.size > 0" class="small">
    <b>{{ capitalize(f.workshopState(shop)) }}</b>
  </p>
  <div class="farm-buttons">
    <!-- In Homestead another one goes on a plot of its own. -->
    <AppButton
      v-if="!shop.isLargest && !farm.view.homestead"
      look="primary"
      :label="`${f.move(building)}, ${f.coins(shop.cost)}`"
      :why-not="because(shop.whyNot)"
      @click="farm.play(building.command)"
    >
      {{ shop.size > 0 ? f.workshops.extend : f.workshops.build }}
      <FarmPicture id="coin" /> {{ f.coins(shop.cost) }}
    </AppButton>
    <AppButton
      v-if="shop.size > 0"
      :icon="shop.paused ? IconResume : IconPause"
      :label="f.command(toggle)"
      @click="farm.play(toggle)"
    >
      {{ shop.paused ? f.workshops.resume : f.workshops.pause }}
    </AppButton>
  </div>
</template>

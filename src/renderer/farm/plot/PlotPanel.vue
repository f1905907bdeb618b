<script setup lang="ts">
import { computed } from 'vue';
import type { Command } from '#shared/farm/commands';
import { plotList } from '#shared/farm/grid';
import { at, sum } from '#shared/lists';
import IconMove from '~icons/lucide/move';
import IconClear from '~icons/lucide/shovel';
import AppButton from '../../common/AppButton.vue';
import { t } from '../../common/texts';
import FactList from '../FactList.vue';
import FarmPicture from '../FarmPicture.vue';
import { useHand } from '../land/hand';
import { factorFacts, plotAddress, plotFacts, plotTitle } from '../land/plotFacts';
import { thingOn } from '../land/plots';
import WarePanel from '../shop/WarePanel.vue';
import WorkshopButtons from '../shop/WorkshopButtons.vue';
import { useFarm } from '../store';
import DropButton from './DropButton.vue';
import LandImprovements from './LandImprovements.vue';
import PlotOptions from './PlotOptions.vue';

/** The plots that are picked out: what stands there, and what could. */
const { plots } = defineProps<{ plots: number[] }>();

const farm = useFarm();
const hand = useHand();
const f = computed(() => t.value.farm);

const first = computed(() => at(plots, 0));
const isOne = computed(() => plots.length === 1);
const thing = computed(() => (isOne.value ? thingOn(farm.view, first.value) : undefined));
const ware = computed(() => farm.wares.find(({ id }) => id === thing.value?.id));
const shop = computed(() => farm.view.workshops.find(({ id }) => id === thing.value?.id));

const taken = computed(() => plots.filter((plot) => thingOn(farm.view, plot)));
const wild = computed(() => plots.filter((plot) => at(farm.view.plots, plot).wild));
const open = computed(() =>
  plots.filter(
    (plot) => !taken.value.includes(plot) && (farm.view.homestead ?? !wild.value.includes(plot)),
  ),
);
const refund = computed(() => sum(plots.map((plot) => thingOn(farm.view, plot)?.refund ?? 0)));
const vacating = computed((): Command => ({ type: 'vacate', plots: taken.value }));
const clearing = computed((): Command => ({ type: 'clear', plots: wild.value }));
</script>

<template>
  <WarePanel v-if="ware && !farm.view.homestead" :ware="ware" />
  <template v-else>
    <div class="farm-title">
      <FarmPicture :id="thing?.id ?? 'land'" :size="2.6" />
      <div>
        <h3>{{ isOne ? plotTitle(farm.view, first, f) : f.plot.several(plots.length) }}</h3>
        <p class="small soft">{{ isOne ? plotAddress(farm.view, first, f) : plotList(plots) }}</p>
      </div>
      <DropButton />
    </div>
    <FactList
      v-if="isOne"
      :facts="[...plotFacts(farm.view, first, f), ...(thing ? factorFacts(thing, f) : [])]"
    />
    <WorkshopButtons v-if="shop" :shop="shop" />
  </template>

  <div v-if="taken.length > 0" class="farm-buttons">
    <AppButton
      v-if="thing?.moveCost !== undefined"
      :icon="IconMove"
      :aria-pressed="hand.isMoving"
      :hint="f.plot.price(thing.moveCost)"
      @click="hand.startMoving"
    >
      {{ f.plot.move }}
    </AppButton>
    <AppButton
      v-if="farm.view.homestead"
      :icon="IconClear"
      :hint="f.shop.refund(refund)"
      v-on="hand.trying(vacating)"
      @click="farm.play(vacating)"
    >
      {{ f.plot.vacate }}{{ refund > 0 ? ` +${f.coins(refund)}` : '' }}
    </AppButton>
  </div>
  <p v-if="hand.isMoving" class="small farm-prompt">{{ f.plot.moveWhere }}</p>

  <PlotOptions v-if="open.length > 0" :plots="open" />
  <template v-if="wild.length > 0">
    <LandImprovements v-if="!farm.view.homestead" />
    <AppButton v-else small v-on="hand.trying(clearing)" @click="farm.play(clearing)">
      {{ f.plot.landOnly }}
    </AppButton>
  </template>
</template>

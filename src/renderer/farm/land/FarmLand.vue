<script setup lang="ts">
import { computed } from 'vue';
import AppButton from '../../common/AppButton.vue';
import { t } from '../../common/texts';
import { useFarm } from '../store';
import FarmYard from './FarmYard.vue';
import LandForSale from './LandForSale.vue';
import LandMap from './LandMap.vue';

const STEPS = ['buy', 'next', 'sell'];

const farm = useFarm();
const season = computed(() => (farm.isSeasons ? farm.view.season : 'summer'));
</script>

<template>
  <section class="card land" :class="season" :aria-label="t.farm.terms.land">
    <FarmYard class="yard" />
    <LandMap v-slot="{ scale }" :season="season">
      <span v-if="scale > 1" class="scale small">{{ t.farm.scale(scale) }}</span>
      <div v-if="farm.view.failed" class="card note">
        <p>{{ t.farm.event({ type: 'failed' }) }}</p>
        <AppButton look="primary" @click="farm.dialog = 'new'">{{ t.farm.startAgain }}</AppButton>
      </div>
    </LandMap>
    <LandForSale />
    <div v-if="farm.view.firstStep" class="step">
      <span class="badge">{{
        t.farm.outOf(STEPS.indexOf(farm.view.firstStep) + 1, STEPS.length)
      }}</span>
      <p>{{ t.farm.steps[farm.view.firstStep] }}</p>
      <AppButton v-if="!farm.news.chosen" small @click="farm.dialog = 'new'">
        {{ t.farm.chooseAnother }}
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.land {
  --fence: light-dark(#7a4f26, #3a2814);
  --soil: light-dark(#b4845a, #6b4d35);
  --furrow: light-dark(#a3744b, #5d422d);
  --water: light-dark(#86c9e8, #376f8f);
  --tuft: #0003;
  --plot-edge: #fff8;
  --verge: color-mix(in srgb, var(--fallow) 55%, var(--wild));
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) auto;
  overflow: hidden;
  background: var(--wild);
}
.spring {
  --sky: light-dark(#b5e0f5, #232c4d);
  --haze: light-dark(#fdeef2, #544668);
  --far-hill: light-dark(#b5dba8, #38574a);
  --wild: light-dark(#8fc873, #2f5236);
  --pasture: light-dark(#b5df82, #557f45);
  --fallow: light-dark(#d5ebaa, #4a6c44);
}
.summer {
  --sky: light-dark(#86cdf5, #1b2c52);
  --haze: light-dark(#e9f7fb, #3d5578);
  --far-hill: light-dark(#93c98b, #2c5140);
  --wild: light-dark(#6db35a, #27492a);
  --pasture: light-dark(#a3d465, #4f7a37);
  --fallow: light-dark(#c9e292, #456638);
}
.autumn {
  --sky: light-dark(#f6cf9f, #33253f);
  --haze: light-dark(#fdf1d8, #6e4746);
  --far-hill: light-dark(#dba265, #5e4028);
  --wild: light-dark(#c9ad55, #4f4423);
  --pasture: light-dark(#d0cf74, #77753a);
  --fallow: light-dark(#ebdb9f, #6a5f38);
}
.winter {
  --sky: light-dark(#b9cde4, #1a2138);
  --haze: light-dark(#edf2f8, #3a4766);
  --far-hill: light-dark(#cbd9e8, #46556f);
  --wild: light-dark(#dfe9f3, #56667f);
  --pasture: light-dark(#9dbdb1, #5f7880);
  --fallow: light-dark(#fbfdff, #7d8da5);
  --soil: light-dark(#a38b78, #5c4f49);
  --furrow: light-dark(#b9a99d, #6b6465);
  --water: light-dark(#b4dcef, #4f7f9c);
  --plot-edge: light-dark(#8ea3ba, #fff6);
}
.yard,
.step {
  grid-column: 1 / -1;
}
.scale {
  position: absolute;
  left: 0.4rem;
  bottom: 0.15rem;
  padding: 0 0.45rem;
  border-radius: 1rem;
  background: var(--surface);
  color: var(--ink-soft);
  white-space: nowrap;
}
.step {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  min-height: 3.2rem;
  padding: 0.2rem 0.7rem;
  border-top: 3px solid light-dark(#f2b632, #e9c46a);
  background: var(--surface);
  line-height: 1.25;
}
.step p {
  flex: 1;
}
.note {
  position: absolute;
  inset: 0;
  display: grid;
  justify-items: center;
  gap: 0.8rem;
  width: 22rem;
  height: fit-content;
  margin: auto;
  padding: 1rem;
  text-align: center;
}
</style>

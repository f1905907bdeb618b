<script setup lang="ts">
import { computed } from 'vue';
import IconLock from '~icons/lucide/lock';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import { because, useFarm } from '../store';

const SIGNS = 3;

const farm = useFarm();
const plots = computed(() => farm.view.improvements.slice(0, SIGNS));
</script>

<template>
  <ul v-if="plots.length > 0" class="plots small" :aria-label="t.farm.terms.improvements">
    <li v-for="plot in plots" :key="plot.id">
      <button
        :aria-disabled="plot.whyNot ? true : undefined"
        :aria-description="because(plot.whyNot)"
        :data-hint="because(plot.whyNot) ?? t.farm.command({ type: 'improve', id: plot.id })"
        @click="farm.play({ type: 'improve', id: plot.id })"
      >
        <b>{{ t.farm.names[plot.id] }}</b>
        <span>+{{ t.farm.status.land(plot.land) }}</span>
        <span v-if="plot.lockedUntil">
          <IconLock aria-hidden="true" /> {{ t.farm.levelN(plot.level) }}
        </span>
        <span v-else><FarmPicture id="coin" /> {{ t.farm.coins(plot.cost) }}</span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
.plots {
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
  gap: 0.4rem;
  width: 8.6rem;
  padding: 0.5rem 0.5rem 0.5rem 0;
}
li {
  display: grid;
  padding: 0 0.3rem;
  border: 2px dashed var(--plot-edge);
  border-radius: var(--radius);
  place-items: center stretch;
}
button {
  display: grid;
  padding: 0.2rem;
  border: 2px solid #7a4f26;
  border-radius: 0.35rem;
  background: #f7d98c;
  box-shadow: 0 0.15rem 0 #0004;
  color: #3a2710;
  line-height: 1.15;
}
button:hover {
  filter: brightness(1.06);
}
button[aria-disabled] {
  border-color: #7a4f2666;
  background: light-dark(#e6dcc3, #a9a18e);
  box-shadow: none;
  cursor: not-allowed;
}
svg {
  vertical-align: -0.2em;
}
</style>

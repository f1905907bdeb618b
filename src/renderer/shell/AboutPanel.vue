<script setup lang="ts">
import { SRD_NOTICE } from '#shared/common/credits';
import { GAMES } from '#shared/games';
import { useView } from '../common/bridge';
import { t } from '../common/texts';
import { PAINTINGS } from './door/paintings';
import PanelPainting from './door/PanelPainting.vue';

const { versions } = useView('shell').value;
</script>

<template>
  <div class="about selectable">
    <div class="product">
      <div class="panels">
        <PanelPainting
          v-for="game in GAMES"
          :key="game"
          :class="game"
          :painting="PAINTINGS[game]"
        />
      </div>
      <div class="words">
        <h3>{{ t.common.appName }}</h3>
        <p>{{ t.common.about.tagline }}</p>
        <p class="fine small">{{ t.common.about.version(versions.app, versions.electron) }}</p>
        <p class="fine small">{{ t.common.about.licence }}</p>
      </div>
    </div>
    <p v-for="credit in t.common.about.credits" :key="credit" class="small">{{ credit }}</p>
    <p class="soft small" lang="en">{{ SRD_NOTICE }}</p>
  </div>
</template>

<style scoped>
.about {
  display: grid;
  gap: 0.5rem;
}
.product {
  display: grid;
  grid-template-columns: 26rem 1fr;
  align-items: center;
  gap: 1.4rem;
  margin-bottom: 0.5rem;
  padding: 1rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--wall);
  color: var(--on-wall);
}
.panels {
  display: grid;
  grid-template: 11.5rem 4.6rem / repeat(3, 1fr);
  gap: 0.3rem;
}
.panels > * {
  border: 0.18rem solid var(--gilt);
  border-radius: 4rem 4rem 0.25rem 0.25rem;
}
.battle,
.heroes {
  margin-top: 1rem;
}
.panels > .outpost {
  grid-column: 1 / -1;
  border-radius: 0.25rem;
}
.words {
  display: grid;
  gap: 0.4rem;
  text-wrap: balance;
}
.fine {
  opacity: 0.8;
}
h3 {
  color: var(--gilt);
  font-size: 2.4rem;
}
</style>

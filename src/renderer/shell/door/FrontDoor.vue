<script setup lang="ts">
import { GAMES } from '#shared/games';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import { PAINTINGS } from './paintings';
import PanelPainting from './PanelPainting.vue';
</script>

<template>
  <div class="door">
    <h1>{{ t.common.appName }}</h1>
    <button v-for="game in GAMES" :key="game" :class="game" @click="send('shell.show', game)">
      <PanelPainting :painting="PAINTINGS[game]" />
      <span class="plate">
        <b>{{ t.common.games[game] }}</b>
        {{ t.common.door[game] }}
      </span>
    </button>
  </div>
</template>

<style scoped>
.door {
  display: grid;
  grid-template: auto minmax(0, 3fr) minmax(0, 1.1fr) / repeat(3, minmax(0, 24rem));
  justify-content: center;
  gap: 0.7rem;
  height: 100%;
  padding: 0.6rem 1.5rem 1.2rem;
  background: var(--wall);
  color: var(--on-wall);
}
h1 {
  grid-column: 1 / -1;
  color: var(--gilt);
  font-size: 2.2rem;
  text-align: center;
}
button {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  overflow: hidden;
  border: 0.25rem solid var(--gilt);
  border-radius: 50% 50% 0.4rem 0.4rem / 34% 34% 0.4rem 0.4rem;
}
button:hover,
button:focus-visible {
  border-color: white;
  outline: 0.2rem solid white;
  outline-offset: 0;
}
.battle,
.heroes {
  margin-top: 2rem;
}
.plate {
  display: grid;
  align-content: start;
  min-height: 5rem;
  padding: 0.3rem 0.8rem;
  border-top: 0.15rem solid var(--gilt);
  background: var(--plate);
  font-size: var(--text-small);
  text-wrap: balance;
  text-align: center;
}
b {
  font: 700 1.5rem/1.2 var(--font-heading);
}
.battle {
  --plate: #9c2a25;
}
.farm {
  --plate: #2d6836;
}
.heroes {
  --plate: #453da5;
}
.outpost {
  --plate: #7a4416;
  grid-column: 1 / -1;
  border-radius: 0.4rem;
}
.outpost .plate {
  display: flex;
  align-items: baseline;
  justify-content: center;
  gap: 0.8rem;
  min-height: 0;
}
</style>

<script setup lang="ts">
import { MAX_COUNT } from '#shared/heroes/character/limits';
import type { Coin } from '#shared/heroes/srd/equipment/coins';
import { tc } from '../../characterTexts';
import { commit, type CharacterView } from '../editing';
import NumberField from '../NumberField.vue';
import SheetSection from '../SheetSection.vue';

defineProps<{ hero: CharacterView }>();

const METALS: Record<Coin, string> = {
  pp: '#dfe7ee',
  gp: '#f0c24b',
  ep: '#d5d09a',
  sp: '#c3c7cc',
  cp: '#dd9661',
};
</script>

<template>
  <SheetSection :title="tc.character.headings.coins">
    <div class="purse">
      <div v-for="(metal, coin) in METALS" :key="coin" class="coin">
        <b :style="{ '--metal': metal }" aria-hidden="true">{{ tc.srd.coinAbbreviations[coin] }}</b>
        <NumberField
          :label="tc.srd.coins[coin]"
          :hint="tc.srd.coins[coin]"
          hide-label
          :value="hero.full.coins[coin]"
          :max="MAX_COUNT"
          :commit="(count = 0) => commit(hero, { kind: 'coins', coins: { [coin]: count } })"
        />
      </div>
    </div>
  </SheetSection>
</template>

<style scoped>
.purse {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.35em 0.7em;
}
.coin {
  position: relative;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0.35em;
}
b {
  width: 2.5em;
  border-radius: 50%;
  background: var(--metal);
  box-shadow:
    inset 0 0 0 1px #0005,
    inset 0 0 0 3px #fff6;
  color: #2a2420;
  font-size: 0.8em;
  line-height: 2.5em;
  text-align: center;
}
</style>

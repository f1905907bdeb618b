<script setup lang="ts">
import { OPPONENTS } from '#shared/battle/log';
import { RACES_OF, SIDES } from '#shared/battle/races';
import IconFight from '~icons/game-icons/crossed-swords';
import AppButton from '../../common/AppButton.vue';
import SeedField from '../../common/SeedField.vue';
import { t } from '../../common/texts';
import { useBattle } from '../store';

const store = useBattle();
const { form } = store;

function fight({ target }: Event): void {
  // Or Space, meant to pause the battle, would press the button again and replace it.
  (target as HTMLElement).querySelector<HTMLElement>(':focus')?.blur();
  void store.fight();
}
</script>

<template>
  <form class="bar" @submit.prevent="fight">
    <label v-for="side in SIDES" :key="side" class="field">
      <span>{{ t.battle.sides[side] }}</span>
      <select v-model="form[side]" class="input">
        <option :value="undefined">{{ t.battle.setup.anyRace }}</option>
        <option v-for="race in RACES_OF[side]" :key="race" :value="race">
          {{ t.battle.races[race] }}
        </option>
      </select>
    </label>
    <label class="field">
      <span>{{ t.battle.setup.you }}</span>
      <select v-model="form.part" class="input">
        <option v-for="(label, part) in t.battle.setup.parts" :key="part" :value="part">
          {{ label }}
        </option>
      </select>
    </label>
    <label v-if="form.part !== 'watch'" class="field">
      <span>{{ t.battle.setup.opponent }}</span>
      <select v-model="form.opponent" class="input">
        <option v-for="opponent in OPPONENTS" :key="opponent" :value="opponent">
          {{ t.battle.setup.opponents[opponent] }}
        </option>
      </select>
    </label>
    <SeedField v-model="form.seed" />
    <AppButton class="fight" look="primary" :icon="IconFight" submit>
      {{ store.isDrawnUp ? t.battle.setup.fight : t.battle.setup.newBattle }}
    </AppButton>
  </form>
</template>

<style scoped>
.bar {
  display: flex;
  align-items: end;
  gap: 0.5rem;
}
.fight {
  min-width: 10rem;
}
</style>

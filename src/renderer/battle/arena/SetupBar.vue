<script setup lang="ts">
import { OPPONENTS } from '#shared/battle/log';
import { RACES_OF, SIDES } from '#shared/battle/races';
import IconFight from '~icons/game-icons/crossed-swords';
import AppButton from '../../common/AppButton.vue';
import { named, orNone } from '../../common/options';
import SeedField from '../../common/SeedField.vue';
import SelectField from '../../common/SelectField.vue';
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
    <SelectField
      v-for="side in SIDES"
      :key="side"
      v-model="form[side]"
      :label="t.battle.sides[side]"
      :options="orNone(t.battle.setup.anyRace, named(RACES_OF[side], t.battle.races))"
    />
    <SelectField
      v-model="form.part"
      :label="t.battle.setup.you"
      :options="named(['watch', ...SIDES], t.battle.setup.parts)"
    />
    <SelectField
      v-if="form.part !== 'watch'"
      v-model="form.opponent"
      :label="t.battle.setup.opponent"
      :options="named(OPPONENTS, t.battle.setup.opponents)"
    />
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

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
  // Or the focus would pass to the nearest control, and Space, meant to pause, would press that.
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
      {{ t.battle.setup.fight }}
    </AppButton>
  </form>
</template>

<style scoped>
.bar {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.6rem;
}
/* It stands on the field, between the lines. */
.bar .fight {
  position: absolute;
  bottom: calc(100% + 3vh);
  left: 50%;
  height: 3.6rem;
  margin-left: -5.25rem;
  width: 10.5rem;
  padding: 0;
  border: 3px solid #241a2b;
  border-radius: 1.1rem;
  outline-color: #fff;
  background: #c5362b;
  box-shadow:
    inset 0 0.25rem #ffffff38,
    inset 0 -0.35rem #0000002e,
    0 0.35rem #140a2845;
  color: #fff;
  font: 800 1.8rem var(--font-heading);
}
.bar .fight:hover {
  background: #d6392c;
}
</style>

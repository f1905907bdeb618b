<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue';
import { isSeeded, METHODS, PARTY_METHODS, type Method } from '#shared/heroes/hero';
import { MAX_PARTY_SIZE } from '#shared/heroes/limits';
import { localDice } from '#shared/heroes/texts/phrases';
import IconRoll from '~icons/lucide/dices';
import IconRules from '~icons/lucide/scale';
import AppButton from '../common/AppButton.vue';
import SeedField from '../common/SeedField.vue';
import { numbers, orNone } from '../common/options';
import SelectField from '../common/SelectField.vue';
import { t } from '../common/texts';
import MakeForm from './MakeForm.vue';
import { useHeroes } from './store';

const HouseRulesDialog = defineAsyncComponent(() => import('./HouseRulesDialog.vue'));

const SPREADS = numbers({ min: 0, max: 20 });
const SIZES = numbers({ min: 1, max: MAX_PARTY_SIZE });
const EXAMPLE_DICE = '5,3,1,6  3,2,5,3  1,1,1,1  2,1,6,6  3,5,3,4  6,6,6,6';

const store = useHeroes();
const editingRules = ref(false);

const forParty = computed(() => store.mode === 'party');
const method = computed({
  get: (): Method => (forParty.value ? store.partyMethod : store.order.method),
  set: (chosen) => (store.order.method = chosen),
});
const methods = computed(() =>
  (forParty.value ? PARTY_METHODS : METHODS).map((value) => ({
    value,
    label: localDice(t.value, t.value.heroes.methods[value]),
  })),
);
const passChance = computed(() => store.view.passChances[store.seededMethod]);
const action = computed(() => {
  const { party, roll } = t.value.heroes;
  if (forParty.value) return party.roll;
  return isSeeded(method.value) ? roll.roll : roll.create;
});
</script>

<template>
  <form class="roll card" @submit.prevent="store.roll">
    <SelectField v-model="method" :label="t.heroes.roll.method" :options="methods" />
    <div v-if="forParty" class="pair">
      <SelectField v-model="store.order.size" :label="t.heroes.party.size" :options="SIZES" />
      <SelectField
        v-if="isSeeded(method)"
        v-model="store.order.spread"
        :label="t.heroes.party.spread"
        :hint="t.heroes.party.spreadHint"
        :options="orNone(t.heroes.houseRules.any, SPREADS)"
      />
    </div>
    <template v-if="isSeeded(method)">
      <SeedField v-model="store.order.seed" />
      <!-- There is room for the icon or the badge, but not both. -->
      <AppButton
        look="quiet"
        small
        class="rules"
        :icon="passChance < 1 ? undefined : IconRules"
        @click="editingRules = true"
      >
        {{ t.heroes.houseRules.title }}
        <span v-if="passChance < 1" class="badge">{{
          t.heroes.houseRules.chance(passChance)
        }}</span>
      </AppButton>
    </template>
    <label v-else-if="method === 'dice'" class="field">
      <span>{{ t.heroes.roll.dice }}</span>
      <textarea
        v-model="store.order.dice"
        class="input"
        rows="3"
        :placeholder="EXAMPLE_DICE"
        @keydown.enter.exact.prevent="store.roll"
      />
    </label>
    <AppButton look="primary" class="main" submit data-repeats :icon="IconRoll">{{
      action
    }}</AppButton>
    <MakeForm />
  </form>
  <HouseRulesDialog v-if="editingRules" @close="editingRules = false" />
</template>

<style scoped>
.roll {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.45rem;
  padding: 0.6rem 0.7rem 0.7rem;
}
.pair {
  display: grid;
  grid-template-columns: 2fr 3fr;
  gap: 0.5rem;
}
.roll .rules {
  flex-wrap: wrap;
  justify-content: start;
  gap: 0 0.4em;
  height: auto;
  padding: 0.3rem 0.2rem;
}
.rules .badge {
  padding-inline: 0.3rem;
  font-size: 0.9em;
}
.roll .main {
  height: 2.8rem;
  font-size: 1.1rem;
}
textarea {
  padding-block: 0.3rem;
  resize: none;
}
</style>

<script setup lang="ts">
import { computed, ref } from 'vue';
import { SKIRMISH_SQUAD, THREAT } from '#shared/outpost/raid/board';
import type { SkirmishOrder } from '#shared/outpost/raid/contract';
import { CHIEFS, FACTIONS } from '#shared/outpost/raid/raiders';
import { nameOf } from '#shared/outpost/texts/raid/narrator';
import IconRoll from '~icons/lucide/dices';
import IconFight from '~icons/lucide/swords';
import IconRoster from '~icons/lucide/users';
import IconDismiss from '~icons/lucide/x';
import AppButton from '../../common/AppButton.vue';
import { useView } from '../../common/bridge';
import { useForm } from '../../common/forms';
import SeedField from '../../common/SeedField.vue';
import SelectField from '../../common/SelectField.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import CandidateRow from './CandidateRow.vue';
import RosterDialog from './RosterDialog.vue';

const squad = useView('outpost.squad');
const texts = computed(() => t.value.outpost.screen.camp);
const defaults: Omit<SkirmishOrder, 'seed'> = { threat: THREAT.usual };
const form = useForm('outpost.enemy', defaults);
const seed = ref<string>();
const isPicking = ref(false);

const enemies = computed(() => {
  const { factions, raiders } = t.value.outpost.raid.names;
  return [
    { value: undefined, label: texts.value.anyEnemy },
    ...FACTIONS.map((value) => ({ value, label: factions[value] })),
    ...CHIEFS.map((value) => ({ value, label: texts.value.chief(raiders[value]) })),
  ];
});
const enemy = computed({
  get: () => form.chief ?? form.faction,
  set(value) {
    form.faction = FACTIONS.find((faction) => faction === value);
    form.chief = CHIEFS.find((chief) => chief === value);
  },
});
const isFull = computed(() => squad.value.length >= SKIRMISH_SQUAD);
</script>

<template>
  <form class="skirmish" @submit.prevent="send('outpost.startSkirmish', { ...form, seed })">
    <div class="head">
      <h2>{{ texts.squad }}</h2>
      <AppButton small :icon="IconRoster" @click="isPicking = true">{{ texts.roster }}</AppButton>
      <AppButton
        small
        :icon="IconRoll"
        data-repeats
        @click="send('outpost.rollSquad', { anew: isFull })"
      >
        {{ isFull ? texts.reroll : texts.roll }}
      </AppButton>
    </div>
    <ul :aria-label="texts.squad">
      <CandidateRow v-for="hero in squad" :key="hero.id" :hero>
        <AppButton
          small
          look="quiet"
          :icon="IconDismiss"
          :label="texts.dismiss(nameOf(t, hero.who))"
          @click="send('outpost.dismiss', hero.id)"
        />
      </CandidateRow>
    </ul>
    <div class="enemy">
      <SelectField v-model="enemy" :label="texts.enemy" :options="enemies" />
      <SeedField v-model="seed" />
      <label class="field threat">
        <span>{{ texts.threat(form.threat, THREAT.usual) }}</span>
        <input v-model.number="form.threat" type="range" :min="THREAT.min" :max="THREAT.max" />
      </label>
    </div>
    <AppButton
      submit
      look="primary"
      class="fight"
      :icon="IconFight"
      :why-not="squad.length === 0 ? texts.nobody : undefined"
    >
      {{ texts.fight }}
    </AppButton>
    <RosterDialog v-if="isPicking" @close="isPicking = false" />
  </form>
</template>

<style scoped>
.skirmish {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
  gap: 0.7rem;
}
.head {
  display: flex;
  align-items: center;
  gap: 0.4rem;
}
h2 {
  flex: 1;
}
ul {
  display: grid;
  align-content: start;
  gap: 0.5rem;

  overflow-y: auto;
}
.enemy {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  gap: 0.5rem;
}
.threat {
  grid-column: span 2;
}
.fight {
  height: 2.8rem;
  font-size: 1.15rem;
}
</style>

<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import type { ClassId } from '#shared/heroes/classes';
import type { Candidate } from '#shared/outpost/raid/contract';
import { nameOf } from '#shared/outpost/texts/raid/narrator';
import { describeBoon } from '#shared/outpost/texts/year/describe';
import { DIFFICULTIES, SITE_IDS, SITES, type SiteId } from '#shared/outpost/year/sites';
import IconBegin from '~icons/lucide/flag';
import IconRoster from '~icons/lucide/users';
import IconDrop from '~icons/lucide/x';
import AppButton from '../../../common/AppButton.vue';
import { useView } from '../../../common/bridge';
import { useForm } from '../../../common/forms';
import { named, numbers, orNone } from '../../../common/options';
import SeedField from '../../../common/SeedField.vue';
import SelectField from '../../../common/SelectField.vue';
import { send } from '../../../common/send';
import { t } from '../../../common/texts';
import CandidateRow from '../../camp/CandidateRow.vue';
import RosterDialog from '../../camp/RosterDialog.vue';

/** `seedShown` is of the year in the picture, so that its hero is the one who stays. */
const { seedShown } = defineProps<{ seedShown?: string }>();

const runs = useView('outpost.runs');
const words = computed(() => t.value.outpost.yearScreen.start);
const names = computed(() => t.value.outpost.year.names);
const defaults: { site: SiteId; difficulty: number; class?: ClassId } = {
  site: 'valley',
  difficulty: 1,
};
const form = useForm('outpost.wish', defaults);
const seed = ref<string>();
const leader = shallowRef<Candidate>();
const isPicking = ref(false);

const hardships = computed(() => {
  const steps = DIFFICULTIES.slice(1, form.difficulty).map((step) => describeBoon(t.value, step));
  return steps.join(' ');
});
const locked = computed(() => {
  const { sites, difficulty } = runs.value.unlocks;
  return sites.length < SITE_IDS.length || difficulty < DIFFICULTIES.length;
});

function pick(hero: Candidate): void {
  leader.value = hero;
  isPicking.value = false;
}

function begin(): void {
  const wish = { ...form, seed: seed.value ?? seedShown, hero: leader.value?.id };
  void send('outpost.newYear', wish);
}
</script>

<template>
  <form class="new-year" @submit.prevent="begin">
    <div class="where">
      <SelectField
        v-model="form.site"
        :label="words.site"
        :options="named(runs.unlocks.sites, names.sites)"
      />
      <SelectField
        v-model="form.difficulty"
        :label="words.difficulty"
        :options="numbers({ min: 1, max: runs.unlocks.difficulty })"
      />
      <SeedField v-model="seed" />
    </div>
    <p class="small">
      {{ names.siteStories[form.site] }} {{ describeBoon(t, SITES[form.site]) }} {{ hardships }}
      <span v-if="locked" class="soft">{{ words.locked }}</span>
    </p>
    <ul v-if="leader" :aria-label="words.leader">
      <CandidateRow :hero="leader">
        <AppButton
          small
          look="quiet"
          :icon="IconDrop"
          :label="words.drop(nameOf(t, leader.who))"
          @click="leader = undefined"
        />
      </CandidateRow>
    </ul>
    <div v-else class="who">
      <SelectField
        v-model="form.class"
        :label="words.leader"
        :hint="words.classes"
        :options="orNone(words.rolled, named(runs.unlocks.classes, t.outpost.raid.names.classes))"
      />
      <AppButton :icon="IconRoster" @click="isPicking = true">{{
        t.outpost.screen.camp.roster
      }}</AppButton>
    </div>
    <AppButton submit autofocus look="primary" :icon="IconBegin">{{ words.begin }}</AppButton>
    <RosterDialog v-if="isPicking" v-slot="{ hero }" @close="isPicking = false">
      <AppButton small @click="pick(hero)">{{ words.pick }}</AppButton>
    </RosterDialog>
  </form>
</template>

<style scoped>
.new-year {
  display: grid;
  gap: 0.7rem;
}
.where,
.who {
  display: grid;
  grid-template-columns: minmax(0, 5fr) minmax(0, 3fr) minmax(0, 4fr);
  align-items: end;
  gap: 0.5rem;
}
.who {
  grid-template-columns: minmax(0, 1fr) auto;
}
</style>

<script setup lang="ts">
import { computed, ref } from 'vue';
import { figureOf, FIGURES, MULTIPLIERS, type Figure } from '#shared/battle/figures';
import { RACES, ROLES, type Race, type Role } from '#shared/battle/races';
import IconReset from '~icons/lucide/rotate-ccw';
import AppButton from '../../common/AppButton.vue';
import AppChoice from '../../common/AppChoice.vue';
import { t } from '../../common/texts';
import RaceToken from '../RaceToken.vue';
import FigureField from './FigureField.vue';
import { useLab } from './store';

const lab = useLab();
const race = ref<Race>('elves');

const edited = computed(() => FIGURES.filter(({ id }) => lab.isEdited(id)));
const races = computed(() =>
  RACES.map((value) => {
    const mark = edited.value.some((figure) => figure.race === value) ? '*' : '';
    return { value, label: t.value.battle.races[value] + mark };
  }),
);

function figuresOf(role: Role): Figure[] {
  return FIGURES.filter((figure) => figure.race === race.value && figure.role === role);
}
</script>

<template>
  <section class="editor card">
    <div class="head">
      <h2>{{ t.battle.lab.whatIf }}</h2>
      <AppButton
        small
        :icon="IconReset"
        :why-not="edited.length === 0 ? t.battle.lab.nothingEdited : undefined"
        @click="lab.form.edits = {}"
      >
        {{ t.battle.lab.reset }}
      </AppButton>
    </div>
    <p class="small soft">{{ t.battle.lab.whatIfIntro }}</p>
    <AppChoice v-model="race" :label="t.battle.lab.race" :options="races" hide-label small />
    <fieldset v-for="role in ROLES" :key="role">
      <legend><RaceToken :race="race" :kind="role" />{{ t.battle.roles[race][role] }}</legend>
      <div class="fields">
        <FigureField v-for="figure in figuresOf(role)" :key="figure.id" :figure="figure" />
      </div>
    </fieldset>
    <div class="multipliers">
      <FigureField v-for="id in MULTIPLIERS" :key="id" :figure="figureOf(id)" />
    </div>
    <ul class="changes small">
      <li v-for="figure in edited" :key="figure.id">
        {{ t.battle.figure(figure) }}
        <b>{{ lab.asTyped(figure.standard) }} → {{ lab.form.edits[figure.id] }}</b>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.editor {
  display: grid;
  align-content: start;
  gap: 0.75rem;
  overflow-y: auto;
  padding: 0.8rem;
}
.head,
legend {
  display: flex;
  align-items: center;
  gap: 0.5rem;
}
.head {
  justify-content: space-between;
}
legend {
  margin-bottom: 0.25rem;
  font-weight: 600;
}
.fields,
.multipliers {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr)) 6rem;
  gap: 0.4rem;
}
.multipliers {
  grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
  padding-top: 0.7rem;
  border-top: 1px solid var(--line);
}
.changes li {
  display: flex;
  justify-content: space-between;
  gap: 0.5rem;
  overflow-wrap: anywhere;
}
</style>

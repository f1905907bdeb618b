<script setup lang="ts">
import { computed } from 'vue';
import { ABILITIES, SKILLS } from '#shared/heroes/abilities';
import { MAX_FIGURE, MAX_PICKS } from '#shared/heroes/character/limits';
import { PLAIN_FIGURES, type FigureId, type OwnFeature } from '#shared/heroes/character/model';
import { RESTS } from '#shared/heroes/srd/words';
import { figureName } from '#shared/heroes/texts/character/figures';
import IconAdd from '~icons/lucide/plus';
import IconRemove from '~icons/lucide/x';
import AppButton from '../../../common/AppButton.vue';
import { named } from '../../../common/options';
import SelectField from '../../../common/SelectField.vue';
import { tc } from '../../characterTexts';
import { commit, type CharacterView } from '../editing';
import NumberField from '../NumberField.vue';
import OwnDialog from './OwnDialog.vue';
import { useOwnForm } from './ownEntries';

const { hero, id } = defineProps<{ hero: CharacterView; id: string }>();

const FIGURES: FigureId[] = [
  ...PLAIN_FIGURES,
  ...ABILITIES.map((ability) => `score.${ability}` as const),
  ...ABILITIES.map((ability) => `save.${ability}` as const),
  ...SKILLS.map((skill) => `skill.${skill}` as const),
];

const words = computed(() => tc.value.editor.own);
const form = useOwnForm<OwnFeature>(
  hero.full.features.find(({ own }) => own?.id === id)?.own ?? { id, name: '' },
  (feature) => commit(hero, { kind: 'ownFeature', id, entry: feature }),
);
const { entry, change } = form;
const bonuses = computed(() => entry.value.bonuses ?? []);
const figures = computed(() =>
  FIGURES.map((value) => ({ value, label: figureName(tc.value, value) })),
);

function setUses(max?: number): ReturnType<typeof form.commit> {
  return form.commit({ uses: max ? { max, rest: entry.value.uses?.rest ?? 'long' } : undefined });
}
</script>

<template>
  <OwnDialog :title="words.add.feature" :hero="hero" :entry="entry" :commit="form.commit">
    <NumberField
      :label="tc.character.figureKinds.uses"
      :value="entry.uses?.max"
      :placeholder="words.unlimited"
      :max="MAX_FIGURE"
      :commit="setUses"
    />
    <SelectField
      v-if="entry.uses"
      class="rest"
      :model-value="entry.uses.rest"
      :label="words.rest"
      :options="named(RESTS, tc.character.rests)"
      @update:model-value="change({ uses: { ...entry.uses, rest: $event } })"
    />
    <div v-for="({ figure, amount }, row) in bonuses" :key="row" class="wide">
      <SelectField
        :model-value="figure"
        :label="words.bonusTo"
        :options="figures"
        @update:model-value="change({ bonuses: bonuses.with(row, { figure: $event, amount }) })"
      />
      <NumberField
        :label="words.amount"
        :value="amount"
        size="5"
        :min="-MAX_FIGURE"
        :max="MAX_FIGURE"
        :commit="
          (typed = 0) => form.commit({ bonuses: bonuses.with(row, { figure, amount: typed }) })
        "
      />
      <AppButton
        look="quiet"
        :icon="IconRemove"
        :label="words.removeBonus"
        @click="change({ bonuses: bonuses.toSpliced(row, 1) })"
      />
    </div>
    <div v-if="bonuses.length < MAX_PICKS" class="wide">
      <AppButton
        small
        :icon="IconAdd"
        @click="change({ bonuses: [...bonuses, { figure: 'armorClass', amount: 1 }] })"
      >
        {{ words.addBonus }}
      </AppButton>
    </div>
  </OwnDialog>
</template>

<style scoped>
.rest {
  grid-column: span 2;
}
</style>

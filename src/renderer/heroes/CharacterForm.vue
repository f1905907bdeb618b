<script setup lang="ts">
import { computed } from 'vue';
import { BACKGROUND_IDS } from '#shared/heroes/backgrounds';
import type { Option } from '#shared/heroes/hero';
import type { ChoiceView, SelectedHero } from '#shared/heroes/views';
import IconDraw from '~icons/lucide/shuffle';
import IconParty from '~icons/lucide/users';
import AppButton from '../common/AppButton.vue';
import { request } from '../common/bridge';
import CommitField from '../common/CommitField.vue';
import { named } from '../common/options';
import SelectField from '../common/SelectField.vue';
import { send } from '../common/send';
import { t } from '../common/texts';
import LineageFields from './LineageFields.vue';
import { optionsFor } from './lineageOptions';
import { nameText } from './store';

const { hero } = defineProps<{ hero: SelectedHero }>();

const optionNames = computed(() => ({ ...t.value.heroes.abilities, ...t.value.heroes.skills }));

function pick({ kind, picked }: ChoiceView, slot: number, option: Option): void {
  void send('heroes.edit', { id: hero.id, choices: { [kind]: picked.with(slot, option) } });
}
</script>

<template>
  <div class="form">
    <div class="name">
      <CommitField
        :label="t.heroes.form.name"
        :value="nameText(hero.sheet.name)"
        :commit="(name) => request('heroes.edit', { id: hero.id, name })"
      />
      <AppButton
        :icon="IconDraw"
        :label="t.heroes.form.drawName"
        data-repeats
        @click="send('heroes.drawName', hero.id)"
      />
    </div>
    <div class="pairs">
      <LineageFields :hero="hero" />
      <SelectField
        :model-value="hero.sheet.background"
        :label="t.heroes.sheet.background"
        :options="optionsFor(hero, named(BACKGROUND_IDS, t.heroes.backgrounds))"
        @update:model-value="send('heroes.edit', { id: hero.id, background: $event ?? null })"
      />
      <CommitField
        v-if="hero.sheet.background === 'custom'"
        :label="t.heroes.form.backgroundName"
        :value="hero.sheet.backgroundName ?? ''"
        :commit="(backgroundName) => request('heroes.edit', { id: hero.id, backgroundName })"
      />
    </div>
    <slot />
    <fieldset v-for="choice in hero.choices" :key="choice.kind" class="pairs">
      <legend class="soft small">{{ t.heroes.form.choices[choice.kind] }}</legend>
      <SelectField
        v-for="(option, slot) in choice.picked"
        :key="slot"
        :model-value="option"
        :label="`${t.heroes.form.choices[choice.kind]}, ${slot + 1}`"
        hide-label
        :options="named(choice.options[slot] ?? [], optionNames)"
        @update:model-value="pick(choice, slot, $event)"
      />
    </fieldset>
    <AppButton
      v-if="!hero.full"
      class="enlist"
      :icon="IconParty"
      @click="send('heroes.enlist', { id: hero.id, party: hero.inParty ? undefined : 'locked' })"
    >
      {{ hero.inParty ? t.heroes.form.leave : t.heroes.form.join }}
    </AppButton>
  </div>
</template>

<style scoped>
.form {
  display: flex;
  flex-direction: column;
  gap: 0.6rem;
  min-height: 100%;
  padding: 0.8rem;
}
.name {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  gap: 0.5rem;
}
.pairs {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.5rem;
}
legend {
  margin-bottom: 0.2rem;
}
.enlist {
  margin-top: auto;
}
</style>

<script setup lang="ts">
import { BACKGROUND_IDS } from '#shared/heroes/backgrounds';
import type { Option } from '#shared/heroes/hero';
import type { ChoiceView, SelectedHero } from '#shared/heroes/views';
import IconDraw from '~icons/lucide/shuffle';
import IconParty from '~icons/lucide/users';
import AppButton from '../common/AppButton.vue';
import { named, orNone } from '../common/options';
import SelectField from '../common/SelectField.vue';
import { send } from '../common/send';
import { t } from '../common/texts';
import LineageFields from './LineageFields.vue';
import NameField from './NameField.vue';
import { spell } from './store';

defineProps<{ hero: SelectedHero }>();

/** One slot offers what no other slot of its group holds. */
function optionsFor(
  { picked, options }: ChoiceView,
  slot: number,
): { value: Option; label: string }[] {
  const free = options.filter((option) => option === picked[slot] || !picked.includes(option));
  return named(free, { ...t.value.heroes.abilities, ...t.value.heroes.skills });
}

function pick({ kind, picked }: ChoiceView, slot: number, option: Option): void {
  void send('heroes.edit', { choices: { [kind]: picked.with(slot, option) } });
}
</script>

<template>
  <div class="form">
    <div class="name">
      <NameField
        :key="hero.index"
        :label="t.heroes.form.name"
        :name="spell(hero.sheet.name)"
        :rename="(name) => send('heroes.edit', { name })"
      />
      <AppButton
        :icon="IconDraw"
        :label="t.heroes.form.drawName"
        @click="send('heroes.drawName')"
      />
    </div>
    <div class="pairs">
      <LineageFields :sheet="hero.sheet" />
      <SelectField
        :model-value="hero.sheet.background"
        :label="t.heroes.sheet.background"
        :options="orNone(t.heroes.form.none, named(BACKGROUND_IDS, t.heroes.backgrounds))"
        @update:model-value="send('heroes.edit', { background: $event ?? null })"
      />
      <NameField
        v-if="hero.sheet.background === 'custom'"
        :key="hero.index"
        :label="t.heroes.form.backgroundName"
        :name="hero.sheet.backgroundName ?? ''"
        :rename="(backgroundName) => send('heroes.edit', { backgroundName })"
      />
    </div>
    <fieldset v-for="choice in hero.choices" :key="choice.kind" class="pairs">
      <legend class="soft small">{{ t.heroes.form.choices[choice.kind] }}</legend>
      <SelectField
        v-for="(option, slot) in choice.picked"
        :key="slot"
        :model-value="option"
        :label="`${t.heroes.form.choices[choice.kind]}, ${slot + 1}`"
        hide-label
        :options="optionsFor(choice, slot)"
        @update:model-value="pick(choice, slot, $event)"
      />
    </fieldset>
    <AppButton
      class="enlist"
      :icon="IconParty"
      @click="
        send('heroes.enlist', { index: hero.index, party: hero.inParty ? undefined : 'locked' })
      "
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

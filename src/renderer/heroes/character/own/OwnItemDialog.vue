<script setup lang="ts">
import { computed } from 'vue';
import { MAX_FIGURE } from '#shared/heroes/character/limits';
import type { OwnItem } from '#shared/heroes/character/model';
import { named } from '../../../common/options';
import SelectField from '../../../common/SelectField.vue';
import { tc } from '../../characterTexts';
import { commit, type CharacterView } from '../editing';
import NumberField from '../NumberField.vue';
import ArmorFields from './ArmorFields.vue';
import OwnDialog from './OwnDialog.vue';
import { PLAIN_ARMOR, PLAIN_WEAPON, useOwnForm } from './ownEntries';
import WeaponFields from './WeaponFields.vue';

const { hero, id } = defineProps<{ hero: CharacterView; id: string }>();

const KINDS = ['item', 'weapon', 'armor'] as const;

const words = computed(() => tc.value.editor.own);
const form = useOwnForm<OwnItem>(
  hero.full.items.find(({ own }) => own?.id === id)?.own ?? { id, name: '' },
  (item) => commit(hero, { kind: 'ownItem', id, entry: item }),
);
const { entry } = form;
const kind = computed({
  get: () => (entry.value.weapon ? 'weapon' : entry.value.armor ? 'armor' : 'item'),
  set: (chosen) =>
    void form.change({
      weapon: chosen === 'weapon' ? PLAIN_WEAPON : undefined,
      armor: chosen === 'armor' ? PLAIN_ARMOR : undefined,
    }),
});
</script>

<template>
  <OwnDialog :title="words.add[kind]" :hero="hero" :entry="entry" :commit="form.commit">
    <SelectField v-model="kind" :label="words.kind" :options="named(KINDS, words.kinds)" />
    <NumberField
      :label="words.weight"
      :value="entry.weight"
      :max="MAX_FIGURE"
      :decimals="2"
      :commit="(weight) => form.commit({ weight })"
    />
    <WeaponFields
      v-if="entry.weapon"
      :weapon="entry.weapon"
      :commit="
        (part) => form.commit(({ weapon }) => ({ weapon: weapon && { ...weapon, ...part } }))
      "
    />
    <ArmorFields
      v-else-if="entry.armor"
      :armor="entry.armor"
      :commit="(part) => form.commit(({ armor }) => ({ armor: armor && { ...armor, ...part } }))"
    />
  </OwnDialog>
</template>

<script setup lang="ts">
import { computed } from 'vue';
import { ABILITIES } from '#shared/heroes/abilities';
import type { OwnSpell } from '#shared/heroes/character/model';
import { DAMAGE_TYPES } from '#shared/heroes/srd/damageTypes';
import { spellLevelName } from '#shared/heroes/texts/character/spells';
import { capitalize } from '#shared/texts/grammar';
import { named, orNone } from '../../../common/options';
import SelectField from '../../../common/SelectField.vue';
import { tc } from '../../characterTexts';
import { ALL_SPELL_LEVELS } from '../browser/facets';
import CheckField from '../CheckField.vue';
import { commit, type CharacterView } from '../editing';
import DiceField from './DiceField.vue';
import OwnDialog from './OwnDialog.vue';
import { useOwnForm } from './ownEntries';

const { hero, id } = defineProps<{ hero: CharacterView; id: string }>();

const words = computed(() => tc.value.editor.own);
const form = useOwnForm<OwnSpell>(
  hero.full.spells.find(({ own }) => own?.id === id)?.own ?? { id, name: '', level: 0 },
  (spell) => commit(hero, { kind: 'ownSpell', id, entry: spell }),
);
const { entry, change } = form;
</script>

<template>
  <OwnDialog :title="words.add.spell" :hero="hero" :entry="entry" :commit="form.commit">
    <SelectField
      :model-value="entry.level"
      :label="tc.editor.browser.facets.level.label"
      :options="ALL_SPELL_LEVELS.map((value) => ({ value, label: spellLevelName(tc, value) }))"
      @update:model-value="change({ level: $event })"
    />
    <DiceField
      :model-value="entry.dice"
      :label="tc.heroes.sheet.dice"
      optional
      @update:model-value="change({ dice: $event })"
    />
    <SelectField
      :model-value="entry.damageType"
      :label="words.damageType"
      :options="orNone(tc.character.none, named(DAMAGE_TYPES, tc.srd.damageTypes))"
      @update:model-value="change({ damageType: $event })"
    />
    <SelectField
      :model-value="entry.save"
      :label="words.save"
      :options="orNone(tc.character.none, named(ABILITIES, tc.heroes.abilities))"
      @update:model-value="change({ save: $event })"
    />
    <div class="wide">
      <CheckField
        :model-value="entry.attack"
        :label="words.attackRoll"
        @update:model-value="change({ attack: $event })"
      />
      <CheckField
        v-for="mark in ['concentration', 'ritual'] as const"
        :key="mark"
        :model-value="entry[mark]"
        :label="capitalize(tc.character.spell[mark])"
        @update:model-value="change({ [mark]: $event })"
      />
    </div>
  </OwnDialog>
</template>

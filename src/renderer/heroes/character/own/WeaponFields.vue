<script setup lang="ts">
import { computed } from 'vue';
import { MAX_FIGURE } from '#shared/heroes/character/limits';
import type { OwnWeapon } from '#shared/heroes/character/model';
import { DAMAGE_TYPES } from '#shared/heroes/srd/damageTypes';
import {
  WEAPON_CATEGORIES,
  WEAPON_PROPERTIES,
  type WeaponProperty,
} from '#shared/heroes/srd/equipment/weapons';
import type { Result } from '#shared/result';
import { report } from '../../../common/notices';
import { named } from '../../../common/options';
import SelectField from '../../../common/SelectField.vue';
import { tc } from '../../characterTexts';
import CheckField from '../CheckField.vue';
import NumberField from '../NumberField.vue';
import DiceField from './DiceField.vue';

const { weapon, commit } = defineProps<{
  weapon: OwnWeapon;
  commit: (part: Partial<OwnWeapon>) => Promise<Result<unknown>>;
}>();

const words = computed(() => tc.value.editor.own);
const change = async (part: Partial<OwnWeapon>): Promise<unknown> => report(await commit(part));

function setRange(normal?: number, long?: number): Promise<Result<unknown>> {
  const either = normal ?? long;
  return commit({ range: either === undefined ? undefined : [either, long ?? either] });
}

function toggle(property: WeaponProperty, on?: boolean): void {
  const properties = WEAPON_PROPERTIES.filter((each) =>
    each === property ? on : weapon.properties.includes(each),
  );
  const isVersatile = properties.includes('versatile');
  const versatileDice = isVersatile ? (weapon.versatileDice ?? weapon.dice) : undefined;
  void change({ properties, versatileDice });
}
</script>

<template>
  <SelectField
    :model-value="weapon.category"
    :label="words.category"
    :options="named(WEAPON_CATEGORIES, tc.srd.weaponCategories)"
    @update:model-value="change({ category: $event })"
  />
  <DiceField
    :model-value="weapon.dice"
    :label="tc.character.attack.damage"
    @update:model-value="change({ dice: $event })"
  />
  <SelectField
    :model-value="weapon.damageType"
    :label="words.damageType"
    :options="named(DAMAGE_TYPES, tc.srd.damageTypes)"
    @update:model-value="change({ damageType: $event })"
  />
  <NumberField
    :label="words.magicBonus"
    :value="weapon.bonus"
    :min="-MAX_FIGURE"
    :max="MAX_FIGURE"
    :commit="(bonus) => commit({ bonus })"
  />
  <SelectField
    :model-value="weapon.kind"
    :label="tc.character.attack.name"
    :options="named(['melee', 'ranged'] as const, words.attacks)"
    @update:model-value="change({ kind: $event })"
  />
  <NumberField
    :label="words.range"
    :value="weapon.range?.[0]"
    :max="MAX_FIGURE"
    :commit="(feet) => (feet === undefined ? setRange() : setRange(feet, weapon.range?.[1]))"
  />
  <NumberField
    :label="words.longRange"
    :value="weapon.range?.[1]"
    :max="MAX_FIGURE"
    :commit="(feet) => setRange(weapon.range?.[0], feet)"
  />
  <div class="wide">
    <CheckField
      v-for="property in WEAPON_PROPERTIES"
      :key="property"
      :model-value="weapon.properties.includes(property)"
      :label="tc.srd.weaponProperties[property].name"
      :hint="tc.srd.weaponProperties[property].summary"
      @update:model-value="toggle(property, $event)"
    />
  </div>
  <DiceField
    v-if="weapon.versatileDice"
    :model-value="weapon.versatileDice"
    :label="words.versatileDice"
    @update:model-value="change({ versatileDice: $event })"
  />
</template>

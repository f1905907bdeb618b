<script setup lang="ts">
import { MAX_FIGURE } from '#shared/heroes/character/limits';
import type { OwnArmor } from '#shared/heroes/character/model';
import { ARMOR_KINDS } from '#shared/heroes/srd/equipment/armor';
import type { Result } from '#shared/result';
import { report } from '../../../common/notices';
import { named } from '../../../common/options';
import SelectField from '../../../common/SelectField.vue';
import { tc } from '../../characterTexts';
import CheckField from '../CheckField.vue';
import NumberField from '../NumberField.vue';

defineProps<{ armor: OwnArmor; commit: (part: Partial<OwnArmor>) => Promise<Result<unknown>> }>();
</script>

<template>
  <SelectField
    :model-value="armor.kind"
    :label="tc.editor.own.category"
    :options="named(ARMOR_KINDS, tc.srd.armorKinds)"
    @update:model-value="commit({ kind: $event }).then(report)"
  />
  <NumberField
    :label="armor.kind === 'shield' ? tc.editor.own.shieldBonus : tc.character.figures.armorClass"
    :value="armor.base"
    :max="MAX_FIGURE"
    :commit="(base = 0) => commit({ base })"
  />
  <NumberField
    :label="tc.editor.own.strength"
    :value="armor.strength"
    :max="MAX_FIGURE"
    :commit="(strength) => commit({ strength })"
  />
  <div class="wide">
    <CheckField
      :model-value="armor.stealthDisadvantage"
      :label="tc.editor.own.noisy"
      @update:model-value="commit({ stealthDisadvantage: $event }).then(report)"
    />
  </div>
</template>

<script setup lang="ts">
import { computed } from 'vue';
import type { FeatureLine } from '#shared/heroes/character/sheet';
import type { Player } from '#shared/heroes/play/views';
import { featureFigures } from '#shared/heroes/texts/character/sheet';
import { nameOf, resourceNameOf, textOf } from '#shared/heroes/texts/character/terms';
import { numberText } from '#shared/heroes/texts/play/entries';
import { tc } from '../../characterTexts';
import PoolPips from '../PoolPips.vue';
import PowerButton from './PowerButton.vue';
import TellingRow from './TellingRow.vue';

const { player, line } = defineProps<{ player: Player; line: FeatureLine }>();

const name = computed(() => nameOf(tc.value, line.term));
const power = computed(() => player.powers.find(({ id }) => id === line.term.id));
const pool = computed(() => player.sheet.resources.find(({ id }) => id === line.resource));

const figures = computed(() => {
  const cost = power.value?.cost;
  const payer = player.sheet.resources.find(({ id }) => id === cost?.pool && id !== line.resource);
  const price =
    payer &&
    // A name such as "Channel Divinity: Turn Undead" says what pays.
    !name.value.startsWith(resourceNameOf(tc.value, payer.term)) &&
    cost?.count &&
    tc.value.play.fight.cost(cost.count, resourceNameOf(tc.value, payer.term));
  const number = line.number !== undefined && numberText(tc.value, line.term, line.number);
  return [number, featureFigures(tc.value, { ...line, number: undefined }), price]
    .filter(Boolean)
    .join(' · ');
});
</script>

<template>
  <TellingRow :name="name" :figures="figures">
    <PoolPips v-if="pool" :player="player" :pool="pool" :name="resourceNameOf(tc, pool.term)" />
    <PowerButton v-if="power" :player="player" :power="power" />
    <template #rules
      ><p>{{ textOf(tc, line) }}</p></template
    >
  </TellingRow>
</template>

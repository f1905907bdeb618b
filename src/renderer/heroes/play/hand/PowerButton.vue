<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Player, Power } from '#shared/heroes/play/views';
import { nameOf } from '#shared/heroes/texts/character/terms';
import { parseWholeNumber } from '#shared/numbers';
import AppButton from '../../../common/AppButton.vue';
import AppMenu from '../../../common/AppMenu.vue';
import { notify, report } from '../../../common/notices';
import { tc } from '../../characterTexts';
import { usePlay, whyNot } from '../store';
import RecoveryDialog from './RecoveryDialog.vue';

/** Puts a feature to use, and first asks whatever that needs. */
const { player, power } = defineProps<{ player: Player; power: Power }>();
const store = usePlay();

const words = computed(() => tc.value.play.fight);
const refusal = computed(() => whyNot(power.whyNot));
const typed = ref('');
const isRecovering = ref(false);

const use = (amount?: number): Promise<boolean> =>
  store.act(player, { kind: 'use', id: power.id, amount });

function press(): void {
  const { asks } = power;
  if (asks?.kind === 'slots') isRecovering.value = true;
  else if (asks?.kind === 'points') spendTyped(asks.max);
  else void use();
}

function spendTyped(max: number): void {
  if (typed.value.trim() === '') return void notify(tc.value.play.health.typeFirst);
  const amount = parseWholeNumber(typed.value, tc.value.language, 1, max);
  if (!amount.ok) return void report(amount);
  typed.value = '';
  void use(amount.value);
}
</script>

<template>
  <AppButton
    v-if="power.on"
    small
    aria-pressed="true"
    @click="store.act(player, { kind: 'effect', id: power.id, on: false })"
  >
    {{ words.end }}
  </AppButton>
  <AppMenu
    v-else-if="power.asks?.kind === 'slot'"
    small
    :why-not="refusal"
    :items="power.asks.levels.map((level) => ({ label: words.slot(level), run: () => use(level) }))"
  >
    {{ words.use }}
  </AppMenu>
  <template v-else>
    <input
      v-if="power.asks?.kind === 'points' && !refusal"
      v-model="typed"
      class="input"
      inputmode="numeric"
      maxlength="12"
      placeholder="0"
      :aria-label="`${words.points}: ${nameOf(tc, power.term)}`"
      :data-hint="words.points"
      @keydown.enter="press"
    />
    <AppButton small :why-not="refusal" @click="press">
      {{ power.on === false ? words.start : words.use }}
    </AppButton>
  </template>
  <RecoveryDialog
    v-if="isRecovering && power.asks?.kind === 'slots'"
    :player="player"
    :power="power"
    v-bind="{ budget: power.asks.budget, spent: power.asks.spent }"
    @close="isRecovering = false"
  />
</template>

<style scoped>
.input {
  width: 2.8rem;
  min-height: 1.85rem;
  padding-inline: 0.2rem;
  text-align: center;
}
</style>

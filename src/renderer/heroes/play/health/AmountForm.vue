<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import { MAX_FIGURE } from '#shared/heroes/character/limits';
import type { ActionOf } from '#shared/heroes/play/actions';
import type { Player } from '#shared/heroes/play/views';
import { parseWholeNumber } from '#shared/numbers';
import { capitalize } from '#shared/texts/grammar';
import IconHeal from '~icons/lucide/heart-plus';
import IconTemporary from '~icons/lucide/shield-plus';
import IconDamage from '~icons/lucide/sword';
import AppButton from '../../../common/AppButton.vue';
import AppMenu from '../../../common/AppMenu.vue';
import { notify, report } from '../../../common/notices';
import { tc } from '../../characterTexts';
import { usePlay } from '../store';

type Change = Omit<ActionOf<'damage'>, 'amount'> | { kind: 'heal' | 'temporary' };

/** A typed number, and what it can do to hit points. `brief` leaves the buttons only their icons. */
const { player } = defineProps<{ player: Player; brief?: boolean }>();
const store = usePlay();

const words = computed(() => tc.value.play.health);
const typed = ref('');
const isWrong = ref(false);
const field = useTemplateRef('field');

async function apply(change: Change): Promise<void> {
  const text = typed.value.trim();
  const amount = parseWholeNumber(text.replace(/^[-−+]/, ''), tc.value.language, 1, MAX_FIGURE);
  isWrong.value = !amount.ok && text !== '';
  if (!amount.ok) {
    if (text === '') notify(words.value.typeFirst);
    else report(amount);
    return field.value?.focus();
  }
  // Emptied before the answer comes, so that a second Enter finds nothing to deal.
  typed.value = '';
  if (!(await store.act(player, { ...change, amount: amount.value }))) typed.value = text;
}

const BUTTONS = [
  { kind: 'damage', icon: IconDamage },
  { kind: 'heal', icon: IconHeal },
  { kind: 'temporary', icon: IconTemporary },
] as const;

/** Of the types of damage, only those that make a difference to this hero. */
const specialBlows = computed(() => {
  const { resistances, immunities, vitals } = player.sheet;
  const names = tc.value.srd.damageTypes;
  const blow = (
    label: string,
    more: Partial<ActionOf<'damage'>>,
  ): { label: string; run: () => unknown } => ({
    label: capitalize(label),
    run: () => apply({ kind: 'damage', ...more }),
  });
  return [
    ...resistances
      .filter((type) => !immunities.includes(type))
      .map((type) => blow(words.value.halved(names[type]), { type })),
    ...immunities.map((type) => blow(words.value.ignored(names[type]), { type })),
    blow(words.value.half, { half: true }),
    ...(vitals.hitPoints === 0 ? [blow(words.value.critical, { critical: true })] : []),
  ];
});
</script>

<template>
  <div class="amount" :class="{ wide: !brief }">
    <input
      ref="field"
      v-model="typed"
      class="input"
      inputmode="numeric"
      maxlength="12"
      :placeholder="brief ? '0' : words.amount"
      :aria-label="words.amount"
      :aria-invalid="isWrong"
      :aria-description="words.amountHint"
      :data-hint="words.amountHint"
      @input="isWrong = false"
      @keydown.enter="apply({ kind: typed.trim().startsWith('+') ? 'heal' : 'damage' })"
    />
    <template v-for="{ kind, icon } in BUTTONS" :key="kind">
      <AppButton
        small
        :class="kind"
        :icon="icon"
        :label="brief ? words[kind] : undefined"
        @click="apply({ kind })"
      >
        <template v-if="!brief" #default>{{ words[kind] }}</template>
      </AppButton>
      <AppMenu
        v-if="kind === 'damage'"
        small
        class="damage special"
        :label="words.special"
        :hint="specialBlows.map(({ label }) => label).join('\n')"
        :items="specialBlows"
        >{{ player.sheet.vitals.hitPoints > 0 ? '½' : '×2' }}</AppMenu
      >
    </template>
  </div>
</template>

<style scoped>
.amount {
  display: flex;
  gap: 0.25rem;
}
.input {
  flex: 1;
  width: 0;
  min-height: 1.85rem;
  padding-inline: 0.3rem;
  text-align: center;
}
.amount :deep(.damage) {
  color: var(--bad);
}
.amount :deep(.special) {
  padding-inline: 0.45rem;
  font-size: 1.05rem;
}
.wide .input {
  min-width: 5.2rem;
}
.wide > :deep(.button:not(.special)) {
  flex: 0.3 0 auto;
}
.heal {
  color: var(--good);
}
.temporary {
  color: var(--info);
}
</style>

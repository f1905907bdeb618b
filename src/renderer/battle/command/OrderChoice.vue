<script setup lang="ts">
import { computed } from 'vue';
import type { Turn } from '#shared/battle/views';
import IconFinish from '~icons/lucide/fast-forward';
import IconYield from '~icons/lucide/flag';
import IconHint from '~icons/lucide/lightbulb';
import AppButton from '../../common/AppButton.vue';
import AppChoice from '../../common/AppChoice.vue';
import { useKeys } from '../../common/keys';
import { t } from '../../common/texts';
import { useOrders } from '../arena/orders';
import { MOVE_ICONS } from '../moveIcons';
import { useBattle } from '../store';
import OrderStrip from './OrderStrip.vue';

/** While a unit waits for the player's order. */
const { turn } = defineProps<{ turn: Turn }>();
const [store, orders] = [useBattle(), useOrders()];
const texts = computed(() => t.value.battle.command);

const scopes = computed(() =>
  (['stands', 'once'] as const).map((scope) => ({
    value: scope === 'stands',
    label: texts.value.scopes[scope],
    hint: texts.value.scopeHints[scope],
  })),
);

const prompt = computed(() => {
  const { pick, allWillStrike, willRepeat, settled } = texts.value;
  const action = orders.aimed?.action;
  if (turn.settled) return settled[turn.settled];
  if (!action || action === 'wait') return '';
  const sequel = action === 'attack' ? allWillStrike : willRepeat;
  return orders.form.stands ? `${pick[action]} ${sequel}` : pick[action];
});

useKeys({
  Digit1: () => orders.pickAbility(orders.abilities[0]?.ability),
  Digit2: () => orders.pickAbility(orders.abilities[1]?.ability),
  ArrowUp: () => orders.shiftAim(-1),
  ArrowDown: () => orders.shiftAim(1),
  Enter: () => orders.give(),
  KeyO: () => (orders.form.stands = !orders.form.stands),
  KeyH: orders.hint,
  KeyF: orders.finish,
  KeyY: orders.giveUp,
});
</script>

<template>
  <OrderStrip :unit="store.narrator.unit(turn.mover)">
    <template #words>
      <span v-if="orders.hinted" class="reason">
        <IconHint aria-hidden="true" />{{ store.narrator.reason(orders.hinted) }}
      </span>
      <template v-else>
        <b>{{ texts.yourMove }}: {{ store.narrator.name(turn.mover) }}.</b> {{ prompt }}
      </template>
    </template>
    <div class="abilities" role="group" :aria-label="texts.ability">
      <AppButton
        v-for="choice in orders.abilities"
        :key="choice.ability"
        small
        :icon="MOVE_ICONS[choice.ability]"
        :hint="store.narrator.blow(choice)"
        :aria-pressed="choice.ability === orders.ability"
        @click="orders.pickAbility(choice.ability)"
      >
        {{ t.battle.abilities[choice.ability] }}
        <b v-if="choice.action === 'attack'">{{ store.narrator.hp(choice.damage) }}</b>
      </AppButton>
    </div>
    <AppChoice
      v-model="orders.form.stands"
      :label="texts.scope"
      :options="scopes"
      hide-label
      small
    />
    <AppButton small :icon="IconHint" :label="texts.hint" @click="orders.hint"
      ><span class="roomy">{{ texts.hint }}</span></AppButton
    >
    <AppButton
      v-if="turn.settled === 'won'"
      small
      look="primary"
      :icon="IconFinish"
      :hint="store.battle.rung && texts.keepsRecord"
      @click="orders.finish"
    >
      {{ texts.finishWon }}
    </AppButton>
    <AppButton
      v-else
      small
      :icon="IconFinish"
      :label="texts.finish"
      :hint="store.battle.rung && `${texts.finish}. ${texts.noRecord}`"
      @click="orders.finish"
    >
      <span class="roomy">{{ texts.finish }}</span>
    </AppButton>
    <AppButton
      v-if="turn.settled === 'lost'"
      small
      look="primary"
      :icon="IconYield"
      :hint="texts.yieldHint"
      @click="orders.giveUp"
    >
      {{ texts.yield }}
    </AppButton>
  </OrderStrip>
</template>

<style scoped>
.reason {
  display: flex;
  align-items: center;
  gap: 0.35em;
  font-weight: 600;
}
.reason svg {
  color: var(--gold);
}
.abilities {
  display: flex;
  flex: 1;
  gap: 0.3rem;
}
.abilities [aria-pressed='true'] {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}
@container (max-width: 61rem) {
  .roomy,
  .abilities :deep(svg) {
    display: none;
  }
}
</style>

<script setup lang="ts">
import IconFinish from '~icons/lucide/fast-forward';
import IconHint from '~icons/lucide/lightbulb';
import AppButton from '../../common/AppButton.vue';
import { useKeys } from '../../common/keys';
import { t } from '../../common/texts';
import { MOVE_ICONS } from '../emblems';
import { useBattle } from '../store';
import { useOrders } from './orders';

const store = useBattle();
const orders = useOrders();

useKeys({
  Digit1: () => orders.pickAbility(orders.abilities[0]?.ability),
  Digit2: () => orders.pickAbility(orders.abilities[1]?.ability),
  ArrowUp: () => orders.shiftAim(-1),
  ArrowDown: () => orders.shiftAim(1),
  Enter: () => orders.give(),
  KeyH: orders.hint,
  KeyF: orders.finish,
});
</script>

<template>
  <div class="orders">
    <div v-if="orders.turn" class="mover small">
      {{ t.battle.command.yourMove }}<b>{{ store.narrator.name(orders.turn.mover) }}</b>
    </div>
    <div class="abilities" role="group" :aria-label="t.battle.command.ability">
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
    <AppButton small :icon="IconHint" @click="orders.hint">
      {{ t.battle.command.hint }}
    </AppButton>
    <AppButton
      small
      :icon="IconFinish"
      :hint="store.battle.rung && t.battle.command.noRecord"
      @click="orders.finish"
    >
      {{ t.battle.command.finish }}
    </AppButton>
  </div>
</template>

<style scoped>
.orders {
  background: var(--accent-soft);
}
.mover {
  display: grid;
  line-height: 1.2;
  white-space: nowrap;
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
</style>

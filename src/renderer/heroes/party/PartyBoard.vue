<script setup lang="ts">
import { computed } from 'vue';
import IconDisband from '~icons/lucide/log-out';
import IconPrint from '~icons/lucide/printer';
import AppButton from '../../common/AppButton.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import { useHeroes } from '../store';
import PartyCard from './PartyCard.vue';

const store = useHeroes();
/** Few enough for large cards, with room for the dice. */
const few = computed(() => store.view.party.length <= 4);
</script>

<template>
  <section class="board" :aria-label="t.heroes.modes.party">
    <ul :class="{ few }">
      <PartyCard
        v-for="(member, place) in store.view.party"
        :key="member.id"
        :member="member"
        :detailed="few"
        :dealt="store.tumbling && !member.locked"
        :style="{ '--place': place }"
      />
    </ul>
    <div class="foot">
      <p class="soft small">{{ t.heroes.party.advice }}</p>
      <AppButton small :icon="IconPrint" @click="send('heroes.print', 'party')">{{
        t.common.actions.print
      }}</AppButton>
      <AppButton
        small
        :icon="IconDisband"
        :hint="t.heroes.party.disbandHint"
        @click="send('heroes.disband')"
      >
        {{ t.heroes.party.disband }}
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.board {
  container-type: inline-size;
  display: grid;
  grid-template-rows: minmax(0, 1fr) auto;
  gap: 0.5rem;
}
ul {
  position: relative;
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  grid-auto-rows: min-content min-content min-content 1fr min-content;
  gap: var(--gap);
  overflow-y: auto;
  font-size: max(0.9rem, 1.2cqw);
}
@container (width > 66rem) {
  ul {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
}
.few {
  grid-template: repeat(10, auto) / repeat(2, minmax(0, 1fr));
  font-size: max(1.05rem, 1.6cqw);
}
.foot {
  display: flex;
  align-items: center;
  gap: 0.4rem;
}
.foot p {
  flex: 1;
}
</style>

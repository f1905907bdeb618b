<script setup lang="ts">
import IconDisband from '~icons/lucide/log-out';
import AppButton from '../../common/AppButton.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import { useHeroes } from '../store';
import PartyCard from './PartyCard.vue';

const store = useHeroes();
</script>

<template>
  <section class="board" :aria-label="t.heroes.modes.party">
    <ul :class="{ few: store.view.party.length <= 4 }">
      <PartyCard
        v-for="(member, place) in store.view.party"
        :key="member.index"
        :member="member"
        :dealt="store.tumbling && !member.locked"
        :style="{ '--place': place }"
      />
    </ul>
    <div class="foot">
      <p class="soft small">{{ t.heroes.party.advice }}</p>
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
  grid-auto-rows: minmax(min-content, 1fr);
  gap: var(--gap);
  overflow-y: auto;
  font-size: max(0.9rem, 1.4cqw);
}
.few {
  grid-template: repeat(2, minmax(min-content, 1fr)) / repeat(2, minmax(0, 1fr));
  font-size: max(1.15rem, 1.8cqw);
}
.foot {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
</style>

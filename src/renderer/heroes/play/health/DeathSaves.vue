<script setup lang="ts">
import { computed } from 'vue';
import { DEATH_SAVES } from '#shared/heroes/character/limits';
import type { Player } from '#shared/heroes/play/views';
import IconStabilise from '~icons/lucide/bandage';
import IconSuccess from '~icons/lucide/heart';
import IconFailure from '~icons/lucide/skull';
import AppButton from '../../../common/AppButton.vue';
import { tc } from '../../characterTexts';
import { usePlay } from '../store';
import UrgentStrip from './UrgentStrip.vue';

const { player } = defineProps<{ player: Player }>();
const store = usePlay();

const MARKS = [
  { kind: 'successes', icon: IconSuccess },
  { kind: 'failures', icon: IconFailure },
] as const;

const words = computed(() => tc.value.play.health);
const vitals = computed(() => player.sheet.vitals);

function mark(kind: 'successes' | 'failures', count: number): void {
  const { successes, failures } = vitals.value;
  void store.act(player, { kind: 'deathSaves', successes, failures, [kind]: count });
}
</script>

<template>
  <UrgentStrip v-if="vitals.status !== 'up'" :title="words.statuses[vitals.status]">
    <template v-if="vitals.status === 'dying'">
      <span v-for="{ kind, icon } in MARKS" :key="kind" class="marks" :class="kind">
        <button
          v-for="place in DEATH_SAVES"
          :key="place"
          type="button"
          role="checkbox"
          :aria-checked="place <= vitals[kind]"
          :aria-label="tc.play.pools.pip(tc.character.headings[kind], place)"
          :data-hint="tc.character.headings[kind]"
          @click="mark(kind, vitals[kind] + (place <= vitals[kind] ? -1 : 1))"
        >
          <component :is="icon" aria-hidden="true" />
        </button>
      </span>
      <AppButton
        small
        look="primary"
        @click="store.roll(player, { kind: 'rollDeathSave' }, $event)"
      >
        {{ words.rollSave }}
      </AppButton>
      <AppButton
        small
        :icon="IconStabilise"
        :label="words.stabilise"
        @click="mark('successes', DEATH_SAVES)"
      />
    </template>
    <p v-else-if="vitals.status === 'stable'" class="small">{{ words.stableAdvice }}</p>
    <AppButton v-else small @click="store.act(player, { kind: 'revive' })">{{
      words.revive
    }}</AppButton>
  </UrgentStrip>
</template>

<style scoped>
.marks {
  --tint: var(--good);
  display: flex;
}
.failures {
  --tint: var(--bad);
}
.marks button {
  display: grid;
  place-items: center;
  width: 1.3rem;
  height: 1.3rem;
  border-radius: 50%;
  color: var(--ink-faint);
  font-size: 0.8rem;
}
.marks [aria-checked='true'] {
  background: var(--tint);
  color: var(--surface);
}
p {
  flex: 3 1 0;
}
</style>

<script setup lang="ts">
import { computed } from 'vue';
import type { FullSheet } from '#shared/heroes/character/sheet';
import type { LogEntry, Note } from '#shared/heroes/play/log';
import HeroFigure from '../../figure/HeroFigure.vue';
import { usePlay } from '../store';

/** Where no dice fall, the hero shows what has happened. */
const { sheet, entry } = defineProps<{ sheet: FullSheet; entry: LogEntry }>();
const fresh = usePlay().fresh;

const noted = (kind: Note['kind']): number | undefined =>
  entry.notes.find((note) => note.kind === kind)?.amount;

const change = computed(
  () => (noted('healed') ?? 0) - (noted('lost') ?? 0) - (noted('absorbed') ?? 0),
);
const posture = computed(() => {
  if (sheet.vitals.status !== 'up') return { pose: 'fall', progress: 1 };
  if (change.value < 0) return { pose: 'flinch', progress: 0.2 };
  return { pose: change.value > 0 ? 'cheer' : 'idle', progress: 0.5 };
});
</script>

<template>
  <div class="reaction" aria-hidden="true">
    <HeroFigure :appearance="sheet.appearance" crop="whole" v-bind="posture" />
    <b v-if="change !== 0" :class="{ fresh, gain: change > 0 }"
      >{{ change > 0 ? '+' : '−' }}{{ Math.abs(change) }}</b
    >
  </div>
</template>

<style scoped>
.reaction {
  position: relative;
  display: grid;
  justify-items: center;
}
svg {
  width: 16rem;
  /* The picture has room for a jump and a raised weapon. */
  margin-top: -2rem;
}
b {
  position: absolute;
  top: 0.6rem;
  right: 0;
  color: var(--bad);
  font: 700 3rem/1 var(--font-heading);
}
.gain {
  color: var(--good);
}
.fresh {
  animation: rise 450ms cubic-bezier(0.2, 1.4, 0.5, 1);
}
@keyframes rise {
  from {
    opacity: 0;
    translate: -2rem 2rem;
    scale: 0.5;
  }
}
</style>

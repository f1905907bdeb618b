<script setup lang="ts">
import { computed } from 'vue';
import type { FullSheet } from '#shared/heroes/character/sheet';
import { explainFigure } from '#shared/heroes/texts/character/figures';
import IconHeart from '~icons/lucide/heart';
import IconHurt from '~icons/lucide/heart-crack';
import IconDead from '~icons/lucide/skull';
import { tc } from '../../characterTexts';

const { sheet } = defineProps<{ sheet: FullSheet }>();

const share = computed(() => sheet.vitals.hitPoints / Math.max(sheet.hitPoints.value, 1));
const state = computed(() => {
  if (share.value > 0.5) return 'hale';
  return share.value > 0.25 ? 'hurt' : 'low';
});
const icon = computed(() => {
  if (sheet.vitals.status === 'dead') return IconDead;
  return state.value === 'hale' ? IconHeart : IconHurt;
});
const widths = computed(() => {
  const { hitPoints, temporary } = sheet.vitals;
  const whole = Math.max(sheet.hitPoints.value, hitPoints + temporary, 1);
  return {
    '--left': `${(100 * hitPoints) / whole}%`,
    '--temporary': `${(100 * temporary) / whole}%`,
  };
});
</script>

<template>
  <div
    class="health"
    :class="state"
    role="meter"
    :aria-label="tc.character.headings.hitPoints"
    :aria-valuenow="sheet.vitals.hitPoints"
    :aria-valuemax="sheet.hitPoints.value"
    :aria-valuetext="tc.play.health.outOf(sheet.vitals.hitPoints, sheet.hitPoints.value)"
    :data-hint="`${tc.character.figures.hitPoints}: ${explainFigure(tc, sheet.hitPoints)}`"
  >
    <component :is="icon" aria-hidden="true" />
    <span class="points">
      <b>{{ sheet.vitals.hitPoints }}</b>
      <span v-if="sheet.vitals.temporary" class="extra">+{{ sheet.vitals.temporary }}</span>
      <span class="soft">/{{ sheet.hitPoints.value }}</span>
    </span>
    <span class="bar" :style="widths"><i class="left" /><i class="temporary" /></span>
  </div>
</template>

<style scoped>
.health {
  --tint: var(--good);
  display: flex;
  align-items: center;
  gap: 0.4em;
}
.hurt {
  --tint: var(--gold);
}
.low {
  --tint: var(--bad);
}
svg {
  color: var(--tint);
  font-size: 1.25em;
}
.points {
  min-width: 3.6em;
  font: 700 1.2em/1 var(--font-heading);
  white-space: nowrap;
}
b {
  font-size: 1.65em;
}
.extra {
  color: var(--info);
}
.bar {
  display: flex;
  flex: 1;
  overflow: hidden;
  height: 0.85em;
  border-radius: 1em;
  background: var(--surface-sunken);
  box-shadow: inset 0 0 0 1px var(--line);
}
i {
  transition: width 400ms ease-out;
}
.left {
  width: var(--left);
  background: linear-gradient(#fff4, #fff0 60%) var(--tint);
}
.temporary {
  width: var(--temporary);
  background: repeating-linear-gradient(-45deg, #fff0 0 0.25em, #fff6 0 0.4em) var(--info);
}
</style>

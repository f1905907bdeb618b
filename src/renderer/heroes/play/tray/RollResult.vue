<script setup lang="ts">
import { computed } from 'vue';
import type { LoggedRoll } from '#shared/heroes/play/log';
import { causesText, rollLabel, sumText } from '#shared/heroes/texts/play/entries';
import { capitalize } from '#shared/texts/grammar';
import { tc } from '../../characterTexts';
import { usePlay } from '../store';
import PolyDie from './PolyDie.vue';

const MANY_DICE = 4;
const HEAP = 15;

/** One roll: its dice, its total, and the sum behind it. `tight` makes it small, and `brief` drops the sum. */
const { roll, brief, tight } = defineProps<{
  roll: LoggedRoll;
  brief?: boolean;
  tight?: boolean;
}>();

// Settled when it appears, so that dice which already lie there stay still as more are added.
const tumbling = usePlay().fresh;

const dice = computed(() => roll.addends.flatMap(({ dice = [] }) => dice));
const scale = computed(() => {
  if (dice.value.length > HEAP) return 'heap';
  return tight || dice.value.length > MANY_DICE ? 'many' : 'few';
});
const label = computed(() =>
  brief && roll.damageType && !roll.of
    ? tc.value.srd.damageTypes[roll.damageType]
    : rollLabel(tc.value, roll),
);
const causes = computed(() => causesText(tc.value, roll));
</script>

<template>
  <div class="result" :class="[roll.kind, roll.outcome, { brief, tight, tumbling }]">
    <div class="label">
      <span>{{ capitalize(label) }}</span>
      <b v-if="roll.outcome && roll.kind !== 'damage'" class="outcome">{{
        tc.play.log.outcomes[roll.outcome]
      }}</b>
    </div>
    <div class="dice" :class="scale">
      <PolyDie
        v-for="(die, turn) in dice"
        :key="turn"
        v-bind="die"
        :turn="turn"
        :tumbling="tumbling"
      />
    </div>
    <b class="total" :data-hint="brief ? sumText(tc, roll) : undefined">{{
      tc.format.number(roll.total)
    }}</b>
    <p v-if="!brief && roll.addends.length > 1" class="sum">{{ sumText(tc, roll) }}</p>
    <p v-if="!brief && causes" class="sum causes">{{ capitalize(causes) }}</p>
  </div>
</template>

<style scoped>
.result {
  --die: #5f55cc;
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-content: start;
  align-items: center;
  gap: 0.1rem 0.4rem;
}
.damage {
  --die: #bd3c30;
}
.healing,
.maximum {
  --die: #27803f;
}
.temporary {
  --die: #2872b8;
}
.critical:not(.damage) {
  --die: #f0c24b;
  --die-ink: #3b2a00;
}
.label,
.sum {
  grid-column: 1 / -1;
  color: var(--ink-soft);
  font-size: 0.8rem;
  line-height: 1.3;
  overflow-wrap: anywhere;
}
.label {
  display: flex;
  justify-content: space-between;
  gap: 0.4em;
  font-weight: 600;
}
.causes {
  font-style: italic;
}
.dice {
  display: flex;
  flex-wrap: wrap;
  gap: 0.08em;
  font-size: 3.5rem;
}
.damage .few,
.healing .few {
  font-size: 2.7rem;
}
.many {
  font-size: 2.2rem;
}
.heap {
  font-size: 1.7rem;
}
.total {
  font: 700 2.7rem/1 var(--font-heading);
}
.tight .total {
  font-size: 1.9rem;
}
/* Two rolls share a row, so a total keeps to its own dice. */
.result.brief {
  grid-template-columns: auto minmax(max-content, 1fr);
}
.brief .label span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.outcome {
  flex: none;
}
.critical :is(.total, .outcome) {
  color: var(--gold);
}
.success :is(.total, .outcome) {
  color: var(--good);
}
:is(.fumble, .failure) :is(.total, .outcome) {
  color: var(--bad);
}
.tumbling :is(.total, .outcome, .sum) {
  animation: appear 260ms 330ms backwards;
}
@keyframes appear {
  from {
    opacity: 0;
    translate: 0 -0.3rem;
  }
}
</style>

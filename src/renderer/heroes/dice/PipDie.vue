<script setup lang="ts">
import { computed } from 'vue';
import DieFace from './DieFace.vue';

/** A die, 1em wide. While it tumbles it is a whole cube; at rest, only the face that came up. */
const {
  value,
  tumbling,
  turn = 0,
} = defineProps<{
  value: number;
  dropped?: boolean;
  tumbling?: boolean;
  /** Its place among the dice thrown together, which sets when and how it falls. */
  turn?: number;
}>();

const SIDES = [
  'rotateY(0)',
  'rotateY(90deg)',
  'rotateX(90deg)',
  'rotateX(-90deg)',
  'rotateY(-90deg)',
  'rotateY(180deg)',
];

const faces = computed(() => {
  if (!tumbling) return [value];
  // In the order of `SIDES`, which makes opposite faces add up to 7.
  const around = [1, 2, 3, 4, 5, 6].filter((face) => face !== value && face !== 7 - value);
  return [value, ...around, 7 - value];
});
const fall = computed(() => ({
  '--delay': `${turn * 16}ms`,
  '--spin-x': `${(turn % 2 ? 1 : -1) * (290 + ((turn * 53) % 160))}deg`,
  '--spin-y': `${-340 - ((turn * 97) % 200)}deg`,
}));
</script>

<template>
  <span class="die" :class="{ dropped, tumbling }" :style="fall">
    <span class="cube">
      <DieFace
        v-for="(face, side) in faces"
        :key="side"
        class="face"
        :value="face"
        :style="tumbling ? { transform: `${SIDES[side]} translateZ(0.5em)` } : undefined"
      />
    </span>
  </span>
</template>

<style scoped>
.die,
.cube {
  position: relative;
  display: block;
  flex: none;
  width: 1em;
  height: 1em;
}
.face {
  position: absolute;
  inset: 0;
  padding: 0.04em;
  border-radius: 0.19em;
  background: linear-gradient(150deg, #7469e0, #43399f);
  box-shadow:
    inset 0 0.035em 0.03em #fff5,
    inset 0 -0.06em 0.04em #0004,
    0 0.05em 0.09em #0004;
  color: #fffaf0;
}
.dropped {
  opacity: 0.5;
  scale: 0.84;
  filter: grayscale(1);
}
/* Struck through as well as faded. */
.dropped::after {
  position: absolute;
  inset: 0.47em -0.2em;
  border-radius: 1em;
  background: var(--ink);
  content: '';
  rotate: 45deg;
}
.tumbling .cube {
  transform-style: preserve-3d;
  animation: tumble 650ms var(--delay) cubic-bezier(0.2, 0.6, 0.35, 1) backwards;
}
.tumbling .face {
  backface-visibility: hidden;
}
.tumbling.dropped {
  animation: fade 300ms calc(var(--delay) + 650ms) backwards;
}
.tumbling.dropped::after {
  animation: strike 300ms calc(var(--delay) + 650ms) backwards;
}
@keyframes tumble {
  from {
    transform: translate(-0.9em, -0.45em) rotateX(var(--spin-x)) rotateY(var(--spin-y))
      rotateZ(35deg);
  }
}
@keyframes fade {
  from {
    opacity: 1;
    scale: 1;
    filter: none;
  }
}
@keyframes strike {
  from {
    scale: 0 1;
  }
}
</style>

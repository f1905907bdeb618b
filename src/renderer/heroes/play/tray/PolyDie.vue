<script setup lang="ts">
import { computed } from 'vue';

interface Solid {
  outline: string;
  /** The face that has come up. */
  face: string;
  /** The edges from that face to the outline. */
  edges: string;
  /** The middle of the number, and its size. */
  y: number;
  size: number;
}

const D10: Solid = {
  outline: 'M50 2 96 42 96 60 50 98 4 60 4 42Z',
  face: 'M50 2 78 58 50 76 22 58Z',
  edges: 'M78 58 96 60M22 58 4 60M50 76V98',
  y: 49,
  size: 34,
};
const D20: Solid = {
  outline: 'M50 1 94 26V74L50 99 6 74V26Z',
  face: 'M50 17 83 72H17Z',
  edges: 'M50 1V17L94 26 83 72 94 74M83 72 50 99 17 72 6 74M17 72 6 26 50 17',
  y: 54,
  size: 31,
};

const SOLIDS: Partial<Record<number, Solid>> = {
  4: {
    outline: 'M50 4 98 90H2Z',
    face: 'M50 4 88 81H12Z',
    edges: 'M88 81 98 90M12 81 2 90',
    y: 57,
    size: 42,
  },
  6: {
    outline: 'M9 9H91V91H9Z',
    face: 'M18 18H82V82H18Z',
    edges: 'M9 9 18 18M91 9 82 18M91 91 82 82M9 91 18 82',
    y: 51,
    size: 48,
  },
  8: {
    outline: 'M50 2 93 26V74L50 98 7 74V26Z',
    face: 'M50 2 93 74H7Z',
    edges: '',
    y: 50,
    size: 42,
  },
  10: D10,
  12: {
    outline: 'M50 2 78 11 96 35V65L78 89 50 98 22 89 4 65V35L22 11Z',
    face: 'M50 17 82 40 70 77H30L18 40Z',
    edges: 'M50 2V17M82 40 96 35M70 77 78 89M30 77 22 89M18 40 4 35',
    y: 51,
    size: 38,
  },
  20: D20,
};

/** A die of any number of sides, 1em wide and of the colour `--die`. */
const { sides, turn = 0 } = defineProps<{
  sides: number;
  /** What its face shows. */
  value: number | string;
  dropped?: boolean;
  tumbling?: boolean;
  /** Its place among the dice thrown together, which sets when and how it falls. */
  turn?: number;
}>();

const solid = computed(() => SOLIDS[sides] ?? D10);
const fall = computed(() => ({
  '--delay': `${Math.min(turn * 35, 300)}ms`,
  '--spin': `${-400 - ((turn * 97) % 260)}deg`,
}));
</script>

<template>
  <svg
    class="poly"
    :class="{ dropped, rolling: tumbling }"
    :style="fall"
    viewBox="0 0 100 100"
    aria-hidden="true"
  >
    <path class="body" :d="solid.outline" />
    <path class="face" :d="solid.face" />
    <path class="edges" :d="solid.edges" />
    <text x="50" :y="solid.y" :font-size="String(value).length > 2 ? 26 : solid.size">
      {{ value }}
    </text>
    <path v-if="dropped" class="strike" d="M8 92 92 8" />
  </svg>
</template>

<style scoped>
.poly {
  overflow: visible;
  width: 1em;
  height: 1em;
  filter: drop-shadow(0 0.05em 0.04em #0007);
  stroke-linejoin: round;
}
.body {
  fill: color-mix(in oklab, var(--die) 72%, #000);
  stroke: color-mix(in oklab, var(--die) 50%, #000);
  stroke-width: 4;
}
.face {
  fill: var(--die);
}
.face,
.edges {
  stroke: #fff6;
  stroke-width: 1.8;
}
.edges {
  fill: none;
}
text {
  fill: var(--die-ink, #fffaf0);
  font-weight: 750;
  text-anchor: middle;
  dominant-baseline: central;
}
.dropped {
  --die: #6b6673;
  --die-ink: #fff;
  opacity: 0.7;
  scale: 0.74;
}
.strike {
  stroke: #fff;
  stroke-linecap: round;
  stroke-width: 5;
}
.rolling {
  animation: roll 560ms var(--delay) cubic-bezier(0.2, 0.7, 0.3, 1) backwards;
}
.rolling text,
.rolling .strike {
  animation: settle 200ms calc(var(--delay) + 280ms) backwards;
}
@keyframes roll {
  from {
    opacity: 0;
    transform: translate(-1.6em, -0.7em) rotate(var(--spin)) scale(1.35);
  }
  15% {
    opacity: 1;
  }
}
@keyframes settle {
  from {
    opacity: 0;
  }
}
</style>

<script setup lang="ts">
import type { CSSProperties } from 'vue';
import FarmArt from '../../art/farm/FarmArt.vue';
import type { Mark, Place } from './state';

/** Lies over a place in the picture, and holds what is written on it. */
defineProps<{ place: Place & Mark & { box: CSSProperties; isTabStop: boolean } }>();
</script>

<template>
  <button
    type="button"
    class="place"
    :class="{ selected: place.isSelected, dimmed: place.isDimmed, best: place.isBest }"
    :style="place.box"
    :data-place="place.id"
    :tabindex="place.isTabStop ? 0 : -1"
    :aria-label="place.name"
  >
    <span v-if="place.bubble" class="bubble"><FarmArt :id="place.bubble" /></span>
    <FarmArt v-if="place.isBest" id="star" class="star" />
    <span v-if="place.effect" class="effect" :class="place.effect.tone">{{
      place.effect.text
    }}</span>
    <span v-if="place.tag" class="tag">{{ place.tag }}</span>
  </button>
</template>

<style scoped>
/* The picture is the same in both themes, so what lies on it takes no colour from them. */
.place {
  --outline: #241a2b;
  --paper: #fffaf0;
  --gold: #ffcd3f;
  position: absolute;
  border-radius: 0.9em;
  color: var(--outline);
  font-weight: 700;
  line-height: 1.3;
  white-space: nowrap;
  touch-action: none;
}
.place > * {
  position: absolute;
  z-index: 1;
  pointer-events: none;
}
.dimmed {
  background: #241a2b3d;
}
.best {
  box-shadow: inset 0 0 0 0.2em var(--gold);
}
.place:hover {
  box-shadow: inset 0 0 0 0.2em var(--paper);
}
.place.selected {
  background: #fff3b033;
  box-shadow:
    inset 0 0 0 0.25em var(--gold),
    0 0 0 0.12em var(--outline);
}
.place:focus-visible {
  outline: 0.2em solid var(--paper);
  outline-offset: -0.2em;
  box-shadow:
    inset 0 0 0 0.34em var(--outline),
    0 0 0 0.14em var(--outline);
}
.tag,
.effect {
  left: 50%;
  padding: 0 0.45em;
  border: 0.12em solid var(--outline);
  border-radius: 1em;
  background: var(--paper);
  translate: -50%;
}
.tag {
  bottom: -0.1em;
  font-size: 0.9em;
}
.effect {
  top: 0.2em;
}
.good {
  background: #1f7a35;
  color: #fff;
}
.bad {
  background: #b8281f;
  color: #fff;
}
.star {
  top: -0.3em;
  left: -0.2em;
  font-size: 1.25em;
}
.bubble {
  top: -0.2em;
  right: 0;
  display: grid;
  padding: 0.15em;
  border: 0.12em solid var(--outline);
  border-radius: 50% 50% 50% 0.15em;
  background: var(--paper);
}
</style>

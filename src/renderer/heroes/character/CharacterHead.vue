<script setup lang="ts">
import { computed } from 'vue';
import type { FullSheet } from '#shared/heroes/character/sheet';
import { backgroundText } from '#shared/heroes/texts/character/sheet';
import { tc } from '../characterTexts';
import { emblemOf, hueOf } from '../emblems';
import LookButton from '../figure/LookButton.vue';
import { nameText } from '../store';
import { open } from './dialogs';
import HeroPortrait from './HeroPortrait.vue';

/** The banner over the selected character's sheet. Its slot is for buttons. */
const { sheet } = defineProps<{ sheet: FullSheet }>();

const lineage = computed(() => {
  const { heroes, srd } = tc.value;
  const subclass = sheet.subclass && srd.subclasses[sheet.subclass].name;
  const parts = [heroes.races[sheet.race], heroes.classes[sheet.class], subclass];
  return [...parts, backgroundText(tc.value, sheet)].filter(Boolean).join(' · ');
});
const progress = computed(() => {
  const { experience } = sheet;
  const words = tc.value.editor.level;
  return experience ? words.points(experience.points, experience.next) : words.milestones;
});
</script>

<template>
  <div class="head" :style="{ '--hue': hueOf(sheet.class) }">
    <component :is="emblemOf(sheet.class)" class="watermark" aria-hidden="true" />
    <HeroPortrait :sheet="sheet"><LookButton :appearance="sheet.appearance" /></HeroPortrait>
    <div class="who">
      <h2>
        <button type="button" :data-hint="tc.editor.origin.hint" @click="open({ kind: 'origin' })">
          {{ nameText(sheet.name) }}
        </button>
      </h2>
      <button
        type="button"
        class="lineage"
        :data-hint="tc.editor.origin.hint"
        @click="open({ kind: 'origin' })"
      >
        {{ lineage }}
      </button>
    </div>
    <button
      type="button"
      class="level"
      :data-hint="tc.editor.level.title"
      @click="open({ kind: 'level' })"
    >
      <b>{{ tc.character.level(sheet.level) }}</b>
      {{ progress }}
    </button>
    <slot />
  </div>
</template>

<style scoped>
.head {
  --accent: oklch(84% 0.1 var(--hue));
  position: relative;
  isolation: isolate;
  display: flex;
  align-items: center;
  gap: 0.9em;
  overflow: hidden;
  padding: 0.6em 1em;
  border-bottom: 3px double #d9b45c;
  background: linear-gradient(100deg, oklch(36% 0.09 var(--hue)), oklch(22% 0.04 var(--hue)));
  color: var(--ink);
  color-scheme: dark;
  font-size: clamp(0.9rem, 1.6cqw, 1.2rem);
}
.watermark {
  position: absolute;
  z-index: -1;
  right: 24%;
  color: #ffffff0d;
  font-size: 9em;
  rotate: -12deg;
}
.who {
  flex: 1;
  min-width: 0;
}
.who button {
  max-width: 100%;
  text-align: left;
}
h2 {
  font-size: 2.1em;
}
h2 button {
  display: block;
}
h2 button,
.lineage {
  overflow: hidden;
  text-overflow: ellipsis;
}
h2 button {
  white-space: nowrap;
}
.lineage {
  max-height: 2.8em;
  color: var(--accent);
}
.who button:hover,
.level:hover b {
  text-decoration: underline dotted 1px;
  text-underline-offset: 0.2em;
}
.level {
  font-size: 0.9em;
  text-align: right;
  white-space: nowrap;
}
.level b {
  display: block;
  color: var(--gold);
  font: 700 1.75em/1.1 var(--font-heading);
}
</style>

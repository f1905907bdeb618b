<script setup lang="ts">
import { computed, onMounted, ref, shallowRef, useTemplateRef, watch, type StyleValue } from 'vue';
import { at } from '#shared/lists';
import type { YearView } from '#shared/outpost/year/views';
import IconPointer from '~icons/lucide/arrow-big-down';
import FarmArt from '../../../art/farm/FarmArt.vue';
import { useKeys } from '../../../common/keys';
import { t } from '../../../common/texts';
import type { Layout } from '../../scene/layout';
import SightCard from '../cards/SightCard.vue';
import TavernDialog from '../cards/TavernDialog.vue';
import { advice } from '../moves';
import { fieldSights, isIdle, laneSights } from './landSights';
import { nearest } from './nearest';
import { peopleSights } from './peopleSights';
import type { Sight } from './sights';
import { yardSights } from './yardSights';

/** The place for the pointer, the keyboard and a screen reader: one tab stop, and arrows within it. */
const { year, layout, taught } = defineProps<{
  year: YearView;
  layout: Layout;
  /** The sight that a lesson speaks of. */
  taught?: string;
}>();

const group = useTemplateRef('group');
const sights = computed(() =>
  [yardSights, fieldSights, laneSights, peopleSights].flatMap((of) => of(year, layout)),
);
const sightOf = (id?: string): Sight | undefined => sights.value.find((one) => one.id === id);
const lastFocused = ref<string>();
const opened = shallowRef<{ id: string; button: HTMLElement }>();
const card = computed(() => sightOf(opened.value?.id));

/** A hint would cover the card. */
const isCardShown = computed(() => opened.value !== undefined || year.phase === 'choice');

const pointed = computed(() => {
  const line = advice.value?.line;
  if (!line) return sightOf(taught);
  return sights.value.find(({ rows }) => rows.some(({ offer }) => offer.line === line));
});
const cursor = computed(
  () =>
    sightOf(lastFocused.value) ?? sightOf(year.fields.find(isIdle)?.name) ?? at(sights.value, 0),
);

const about = ({ summary, notes }: Sight): string[] => (summary ? [summary, ...notes] : notes);

function styleOf({ box }: Sight): StyleValue {
  const across = (units: number): string => `${(100 * units) / layout.width}%`;
  const down = (units: number): string => `${(100 * units) / layout.height}%`;
  return {
    left: across(box.x),
    top: down(box.y),
    width: across(box.width),
    height: down(box.height),
  };
}

function buttonOf(id: string): HTMLElement | undefined {
  return group.value?.querySelector<HTMLElement>(`[data-sight=${id}]`) ?? undefined;
}

function focus(id: string): HTMLElement | undefined {
  const button = buttonOf(id);
  button?.focus({ focusVisible: true });
  return button;
}

function toggle(id: string, button: HTMLElement | undefined): void {
  opened.value = button && opened.value?.id !== id ? { id, button } : undefined;
}

function step(right: number, down: number): void {
  const isInside = group.value?.contains(document.activeElement);
  const next = isInside ? nearest(sights.value, cursor.value, right, down) : pointed.value;
  focus((next ?? cursor.value).id);
}

function sow(): void {
  const field = year.fields.find(isIdle) ?? year.fields.find(({ isCleared }) => isCleared);
  if (field) toggle(field.name, focus(field.name));
}

watch([() => year.day, card], ([day, now], [before]) => {
  if (day !== before || !now) opened.value = undefined;
});
// The form or the raid that had the focus is gone.
onMounted(() => document.activeElement === document.body && buttonOf(cursor.value.id)?.focus());
useKeys({
  ArrowUp: () => step(0, -1),
  ArrowDown: () => step(0, 1),
  ArrowLeft: () => step(-1, 0),
  ArrowRight: () => step(1, 0),
  KeyT: () => toggle('tavern', focus('tavern')),
  KeyS: sow,
});
</script>

<template>
  <div ref="group" role="group" :aria-label="t.outpost.yearScreen.place">
    <button
      v-for="sight in sights"
      :key="sight.id"
      type="button"
      class="sight"
      :style="styleOf(sight)"
      :data-sight="sight.id"
      :tabindex="sight === cursor ? 0 : -1"
      :aria-label="sight.title"
      :aria-description="about(sight).join(' ')"
      :data-hint="isCardShown ? undefined : [sight.title, ...about(sight)].join('\n')"
      aria-haspopup="dialog"
      :aria-expanded="sight === card"
      @focus="lastFocused = sight.id"
      @click="toggle(sight.id, $event.currentTarget as HTMLElement)"
    >
      <IconPointer v-if="sight === pointed" class="pointer" aria-hidden="true" />
      <span
        v-if="sight.tag"
        class="tag"
        :class="[sight.tag.tone, { inside: sight.tag.isInside }]"
        aria-hidden="true"
      >
        <FarmArt v-if="sight.tag.picture" :id="sight.tag.picture" />
        <span>{{ sight.tag.text }}</span>
      </span>
    </button>
  </div>
  <TavernDialog v-if="card?.id === 'tavern'" :year @close="opened = undefined" />
  <SightCard
    v-else-if="card && opened"
    :key="card.id"
    :year
    :sight="card"
    :anchor="opened.button"
    @close="opened = undefined"
  />
</template>

<style scoped>
.sight {
  position: absolute;
  border-radius: var(--radius-large);
}
.sight:is(:hover, :focus-visible, [aria-expanded='true']) {
  outline: 2px solid #fff;
  outline-offset: 0;
  background: #fff2;
  box-shadow: 0 0 0 4px #241a2b99;
}
.tag {
  position: absolute;
  bottom: -0.55rem;
  left: 50%;
  display: flex;
  align-items: center;
  gap: 0.1rem;
  max-width: 112%;
  height: 1.35rem;
  padding: 0 0.3rem;
  border-radius: 1rem;
  background: #241a2be6;
  color: #fff6e6;
  font-size: var(--text-small);
  font-weight: 600;
  white-space: nowrap;
  translate: -50%;
}
.inside {
  bottom: 24%;
}
.tag > span {
  overflow: hidden;
  text-overflow: ellipsis;
}
.tag svg {
  width: 1.15rem;
  height: 1.15rem;
}
.alert {
  outline: 2px solid #241a2b;
  background: #ffd75e;
  color: #241a2b;
}
.faint {
  background: #4a4252;
  font-weight: 400;
}
.faint svg {
  filter: grayscale(1);
}
.pointer {
  position: absolute;
  z-index: 1;
  top: -1.2rem;
  left: 50%;
  color: #241a2b;
  font-size: 2rem;
  translate: -50%;
  animation: bob 0.5s 6 alternate ease-in-out;
}
.pointer :deep(path) {
  fill: #ffd75e;
}
@keyframes bob {
  to {
    transform: translateY(-0.5rem);
  }
}
</style>

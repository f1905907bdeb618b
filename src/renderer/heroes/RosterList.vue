<script setup lang="ts">
import { useVirtualList } from '@vueuse/core';
import { computed, onActivated, onMounted, toRef, useId, watch } from 'vue';
import { clamp } from '#shared/clamp';
import { lineageOf } from '#shared/heroes/texts/phrases';
import type { RosterEntry } from '#shared/heroes/views';
import IconLocked from '~icons/lucide/lock';
import IconParty from '~icons/lucide/users';
import { useRem } from '../common/rem';
import { t } from '../common/texts';
import { emblemOf } from './emblems';
import { spell } from './store';

const ROW_REM = 3;

const props = defineProps<{ entries: RosterEntry[]; selected: number }>();
const emit = defineEmits<{ select: [index: number] }>();
const id = useId();

const rem = useRem();
const rowHeight = computed(() => Math.round(ROW_REM * rem.value));
const { list, containerProps, wrapperProps } = useVirtualList(toRef(props, 'entries'), {
  itemHeight: () => rowHeight.value,
});
const box = containerProps.ref;
const activeId = computed(() =>
  list.value.some(({ index }) => index === props.selected) ? `${id}-${props.selected}` : undefined,
);

function revealSelected(): void {
  if (!box.value) return;
  const top = props.selected * rowHeight.value;
  const lowest = top + rowHeight.value - box.value.clientHeight;
  box.value.scrollTop = clamp(box.value.scrollTop, Math.min(lowest, top), top);
  containerProps.onScroll();
}
watch(() => [props.selected, props.entries.length], revealSelected, { flush: 'post' });
onMounted(revealSelected);
onActivated(revealSelected);

function onKey(event: KeyboardEvent): void {
  const last = props.entries.length - 1;
  const page = Math.floor((box.value?.clientHeight ?? 0) / rowHeight.value);
  const steps: Record<string, number> = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -page,
    PageDown: page,
    Home: -last,
    End: last,
    Enter: 0,
  };
  const step = steps[event.key];
  if (step === undefined) return;
  event.preventDefault();
  emit('select', clamp(props.selected + step, 0, last));
}
</script>

<template>
  <div
    v-bind="containerProps"
    class="list"
    role="listbox"
    tabindex="0"
    :aria-label="t.heroes.roster.title"
    :aria-activedescendant="activeId"
    @keydown="onKey"
  >
    <div v-bind="wrapperProps">
      <div
        v-for="{ data: entry, index } in list"
        :id="`${id}-${index}`"
        :key="index"
        class="entry"
        role="option"
        :aria-selected="index === selected"
        :aria-posinset="index + 1"
        :aria-setsize="entries.length"
        :style="{ height: `${rowHeight}px` }"
        @click="emit('select', index)"
      >
        <component :is="emblemOf(entry.class)" class="emblem" aria-hidden="true" />
        <span class="name">{{ spell(entry.name) }}</span>
        <span class="total soft small">{{ entry.total }}</span>
        <span class="lineage soft" :data-hint="lineageOf(t, entry) || undefined">{{
          lineageOf(t, entry) || t.heroes.roster.plain
        }}</span>
        <component
          :is="entry.party === 'locked' ? IconLocked : IconParty"
          v-if="entry.party"
          class="mark soft"
          role="img"
          :aria-label="t.heroes.party[entry.party]"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.list {
  outline-offset: -2px;
}
.entry {
  display: grid;
  grid-template: 'emblem name total' auto 'emblem lineage mark' auto / auto minmax(0, 1fr) auto;
  align-content: center;
  align-items: center;
  column-gap: 0.4rem;
  padding: 0 0.5rem 0 0.35rem;
  border-left: 3px solid transparent;
  line-height: 1.25;
  cursor: pointer;
}
.entry:hover {
  background: var(--surface-hover);
}
.entry[aria-selected='true'] {
  border-color: var(--accent);
  background: color-mix(in srgb, var(--accent) 11%, transparent);
}
.emblem {
  grid-area: emblem;
  color: var(--accent);
  font-size: 1.3rem;
}
.name,
.lineage {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.name {
  font-size: 0.92rem;
  font-weight: 500;
}
.lineage,
.mark {
  font-size: 0.78rem;
}
.mark {
  justify-self: end;
}
</style>

<script setup lang="ts">
import { useVirtualList } from '@vueuse/core';
import { computed, onMounted, useId, watch } from 'vue';
import { clamp } from '#shared/clamp';
import { objectionText } from '#shared/heroes/texts/character/warnings';
import { at } from '#shared/lists';
import IconPicked from '~icons/lucide/check';
import IconFixed from '~icons/lucide/lock';
import IconAdd from '~icons/lucide/plus';
import IconObjection from '~icons/lucide/triangle-alert';
import { notify } from '../../../common/notices';
import { useRem } from '../../../common/rem';
import { tc } from '../../characterTexts';
import { entryAside, entryName, type Entry } from './entries';

const ROW_REM = 2;

/** The pointer or the arrows put an entry in hand, and a click, Space or Enter picks it. */
const props = defineProps<{
  label: string;
  entries: readonly Entry[];
  active: Entry;
  adds?: boolean;
  repeats?: boolean;
}>();
const emit = defineEmits<{ point: [entry: Entry]; pick: [entry: Entry] }>();
const id = useId();

const rem = useRem();
const rowHeight = computed(() => Math.round(ROW_REM * rem.value));
const rows = computed(() => props.entries.map((_, row) => row));
const { list, containerProps, wrapperProps } = useVirtualList(rows, {
  itemHeight: () => rowHeight.value,
  overscan: 3,
});
const drawn = computed(() =>
  list.value.flatMap(({ index }) =>
    props.entries.slice(index, index + 1).map((entry) => ({ entry, index })),
  ),
);
const box = containerProps.ref;
const activeRow = computed(() => props.entries.indexOf(props.active));

function reveal(row: number): void {
  if (!box.value) return;
  const top = row * rowHeight.value;
  const lowest = top + rowHeight.value - box.value.clientHeight;
  box.value.scrollTop = clamp(box.value.scrollTop, Math.min(lowest, top), top);
  containerProps.onScroll();
}
const revealActive = (): void => reveal(activeRow.value);
watch([() => props.entries.length, () => props.entries[0]?.term.id], revealActive, {
  flush: 'post',
});
onMounted(revealActive);

function pick(entry: Entry): void {
  if (entry.fixed) notify(entry.fixed);
  else emit('pick', entry);
}

function onKey(event: KeyboardEvent): void {
  const { length } = props.entries;
  const steps: Record<string, number | undefined> = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -10,
    PageDown: 10,
    Home: -length,
    End: length,
    Enter: 0,
    ' ': 0,
  };
  const step = steps[event.key];
  if (step === undefined) return;
  event.preventDefault();
  if (step === 0) return pick(props.active);
  const row = clamp(activeRow.value + step, 0, length - 1);
  emit('point', at(props.entries, row));
  reveal(row);
}
defineExpose({ onKey });
</script>

<template>
  <div
    v-bind="containerProps"
    class="list"
    role="listbox"
    tabindex="0"
    aria-multiselectable="true"
    :aria-label="label"
    :aria-activedescendant="
      drawn.some(({ entry }) => entry === active) ? id + activeRow : undefined
    "
    @keydown="onKey"
  >
    <div v-bind="wrapperProps">
      <div
        v-for="{ entry, index } in drawn"
        :id="id + index"
        :key="index"
        class="option"
        :class="{ active: entry === active, soft: entry.objection }"
        role="option"
        :aria-selected="entry.count > 0"
        :aria-posinset="index + 1"
        :aria-setsize="entries.length"
        :data-repeats="repeats || undefined"
        :style="{ height: `${rowHeight}px` }"
        @pointermove="emit('point', entry)"
        @click="pick(entry)"
      >
        <span class="box" aria-hidden="true">
          <IconFixed v-if="entry.fixed" />
          <template v-else-if="adds && entry.count > 0">{{ entry.count }}</template>
          <IconAdd v-else-if="adds" />
          <IconPicked v-else-if="entry.count > 0" />
        </span>
        <span class="name">{{ entryName(tc, entry) }}</span>
        <IconObjection
          v-if="entry.objection"
          role="img"
          :aria-label="tc.editor.browser.bends"
          :data-hint="tc.editor.browser.objection(objectionText(tc, entry.objection))"
        />
        <span class="soft small">{{ entryAside(tc, entry) }}</span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.list {
  border: 1px solid var(--line);
  border-radius: var(--radius);
  outline-offset: -1px;
}
.option {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  padding: 0 0.6rem 0 0.4rem;
  border-left: 3px solid transparent;
  white-space: nowrap;
  cursor: pointer;
}
.active {
  border-color: var(--accent);
  background: var(--accent-soft);
}
.box {
  display: grid;
  flex: none;
  place-items: center;
  min-width: 1.2rem;
  height: 1.2rem;
  padding-inline: 0.1rem;
  border: 1px solid var(--line-strong);
  border-radius: 0.3rem;
  font: 700 0.75rem/1 var(--font-text);
}
[aria-selected='true'] .box {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}
.name {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
}
[aria-selected='true'] .name {
  font-weight: 600;
}
</style>

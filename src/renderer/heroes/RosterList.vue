<script setup lang="ts">
import { useVirtualList } from '@vueuse/core';
import { computed, onActivated, onMounted, useId, watch } from 'vue';
import { clamp } from '#shared/clamp';
import type { HeroId } from '#shared/heroes/hero';
import { lineageOf } from '#shared/heroes/texts/phrases';
import type { RosterView } from '#shared/heroes/views';
import IconLocked from '~icons/lucide/lock';
import IconParty from '~icons/lucide/users';
import { request } from '../common/bridge';
import { useRem } from '../common/rem';
import { t } from '../common/texts';
import RosterPortrait from './figure/RosterPortrait.vue';
import { nameText } from './store';

const ROW_REM = 3;
/** More entries are asked for this many rows before they run out. */
const ROWS_AHEAD = 10;

const { roster } = defineProps<{ roster: RosterView }>();
const emit = defineEmits<{ select: [id: HeroId]; move: [rows: number] }>();
const id = useId();

const size = computed(() => roster.size);
const rows = computed(() => Array.from({ length: size.value }, (_, row) => row));
const rem = useRem();
const rowHeight = computed(() => Math.round(ROW_REM * rem.value));
const { list, containerProps, wrapperProps } = useVirtualList(rows, {
  itemHeight: () => rowHeight.value,
});
const box = containerProps.ref;

/** A row has no entry until the main process has sent it. */
const drawn = computed(() =>
  list.value.map(({ index: row }) => ({ row, entry: roster.entries[row - roster.firstRow] })),
);
const activeId = computed(() =>
  drawn.value.some(({ row, entry }) => entry && row === roster.selectedRow)
    ? `${id}-${roster.selectedRow}`
    : undefined,
);

/** The middle of what is drawn, while the entries around it have yet to be sent. */
const wantedRow = computed(() => {
  const first = Math.max((drawn.value[0]?.row ?? 0) - ROWS_AHEAD, 0);
  const last = Math.min((drawn.value.at(-1)?.row ?? 0) + ROWS_AHEAD, roster.size - 1);
  const areSent = first >= roster.firstRow && last < roster.firstRow + roster.entries.length;
  return areSent ? undefined : Math.floor((first + last) / 2);
});

function revealSelected(): void {
  if (!box.value) return;
  const top = roster.selectedRow * rowHeight.value;
  const lowest = top + rowHeight.value - box.value.clientHeight;
  box.value.scrollTop = clamp(box.value.scrollTop, Math.min(lowest, top), top);
  containerProps.onScroll();
}
watch([() => roster.selectedRow, size], revealSelected, { flush: 'post' });
watch(
  wantedRow,
  (middleRow) => middleRow !== undefined && request('heroes.scroll', { middleRow }),
  { flush: 'post' },
);
onMounted(revealSelected);
onActivated(revealSelected);

function onKey(event: KeyboardEvent): void {
  const page = Math.floor((box.value?.clientHeight ?? 0) / rowHeight.value);
  const steps: Record<string, number> = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -page,
    PageDown: page,
    Home: -roster.size,
    End: roster.size,
    Enter: 0,
  };
  const step = steps[event.key];
  if (step === undefined) return;
  event.preventDefault();
  emit('move', step);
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
      <template v-for="{ row, entry } in drawn" :key="row">
        <div
          v-if="entry"
          :id="`${id}-${row}`"
          class="entry"
          role="option"
          :aria-selected="row === roster.selectedRow"
          :aria-posinset="row + 1"
          :aria-setsize="roster.size"
          :style="{ height: `${rowHeight}px` }"
          @click="emit('select', entry.id)"
        >
          <RosterPortrait class="portrait" :appearance="entry.appearance" />
          <span class="name">{{ nameText(entry.name) }}</span>
          <span
            v-if="entry.level"
            class="level"
            role="img"
            :aria-label="t.heroes.make.atLevel(entry.level)"
            :data-hint="t.heroes.sheet.level"
            >{{ entry.level }}</span
          >
          <span v-else class="total soft small">{{ entry.total }}</span>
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
        <div v-else :style="{ height: `${rowHeight}px` }" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.list {
  outline-offset: -2px;
}
.entry {
  display: grid;
  grid-template: 'portrait name total' auto 'portrait lineage mark' auto / auto minmax(0, 1fr) auto;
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
.portrait {
  grid-area: portrait;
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
.level {
  min-width: 1.45em;
  padding-inline: 0.15em;
  border-radius: 0.2em 0.2em 0.7em 0.7em;
  background: var(--accent);
  color: var(--on-accent);
  font-size: 0.78rem;
  font-weight: 700;
  text-align: center;
}
.mark {
  justify-self: end;
}
</style>

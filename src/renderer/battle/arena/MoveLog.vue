<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import AppButton from '../../common/AppButton.vue';
import { named, orNone } from '../../common/options';
import SelectField from '../../common/SelectField.vue';
import { t } from '../../common/texts';
import { useBattle } from '../store';
import { MOVE_KINDS, useLogFilter } from './logFilter';
import LogLine from './LogLine.vue';
import { useOrders } from './orders';
import { usePlayback } from './playback';
import SaveLogMenu from './SaveLogMenu.vue';

/** An edited battle can run to 100,000 moves, so only the page with the current one is drawn. */
const PAGE = 300;

const store = useBattle();
const playback = usePlayback();
const orders = useOrders();
const filter = useLogFilter();
const list = useTemplateRef('list');

const units = computed(() =>
  store.battle.units.map(({ id }) => ({ value: id, label: store.narrator.name(id) })),
);
const lines = computed(() =>
  playback.seenMoves.flatMap((move, index) =>
    filter.allows(move) ? [{ position: index + 1, move }] : [],
  ),
);
/** The index of the last line that is not in the future. */
const current = computed(() =>
  Math.max(
    0,
    lines.value.findLastIndex(({ position }) => position <= playback.frame.position),
  ),
);
const first = computed(() => current.value - (current.value % PAGE));
const page = computed(() => lines.value.slice(first.value, first.value + PAGE));

function goToLine(index: number): void {
  const line = lines.value[index];
  if (line) void playback.pauseAt(line.position);
}

function goToNextLine(): void {
  goToLine(lines.value.findIndex(({ position }) => position > playback.frame.position));
}

/** The focused line is the one on the field already, so Enter and Space are left to the game. */
function confirmOrder(event: KeyboardEvent): void {
  if (!orders.turn) return;
  event.preventDefault();
  void orders.give();
}

watchPostEffect(() => {
  if (page.value.length === 0) return;
  const line = list.value?.querySelectorAll('button')[current.value - first.value];
  line?.scrollIntoView({ block: 'nearest' });
  if (list.value?.contains(document.activeElement)) line?.focus();
});
</script>

<template>
  <div class="log">
    <div class="filters small">
      <SelectField
        v-model="filter.unit"
        :label="t.battle.moves.unit"
        hide-label
        :options="orNone(t.battle.moves.allUnits, units)"
      />
      <SelectField
        v-model="filter.kind"
        :label="t.battle.moves.kind"
        hide-label
        :options="named(MOVE_KINDS, t.battle.moves.kinds)"
      />
    </div>
    <p v-if="lines.length === 0" class="empty soft">
      {{ playback.frame.seen === 0 ? t.battle.moves.empty : t.battle.moves.noMatch }}
    </p>
    <div v-else class="scroller">
      <AppButton v-if="first > 0" look="quiet" small data-repeats @click="goToLine(first - 1)">
        {{ t.battle.moves.earlier }}
      </AppButton>
      <ol
        ref="list"
        class="moves prose"
        :aria-label="t.battle.moves.title"
        @keydown.space.prevent="playback.toggle"
        @keydown.enter="confirmOrder"
        @keydown.up.prevent="goToLine(current - 1)"
        @keydown.down.prevent="goToNextLine"
      >
        <LogLine
          v-for="({ position, move }, index) in page"
          :key="position"
          :move="move"
          :position="position"
          :opens-round="move.round !== page[index - 1]?.move.round"
          :when="Math.sign(position - playback.frame.position)"
          :is-tab-stop="first + index === current"
        />
      </ol>
      <AppButton
        v-if="first + PAGE < lines.length"
        look="quiet"
        small
        data-repeats
        @click="goToLine(first + PAGE)"
      >
        {{ t.battle.moves.later }}
      </AppButton>
    </div>
    <div class="save"><SaveLogMenu /></div>
  </div>
</template>

<style scoped>
.log {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
}
.filters {
  --control-height: 1.9rem;
  display: grid;
  grid-template-columns: 4fr 3fr;
  gap: 0.4rem;
  padding: 0.5rem;
}
.save {
  display: grid;
  padding: 0.5rem;
}
.empty {
  padding: 2rem 1.4rem;
  text-align: center;
}
.scroller {
  display: flex;
  flex-direction: column;
  overflow-y: auto;
  padding: 0 0.3rem 0.4rem;
  scroll-padding: 2rem;
}
</style>

<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import { percentOf } from '#shared/battle/chance';
import { SIDES } from '#shared/battle/races';
import IconDeath from '~icons/lucide/skull';
import { useView } from '../../common/bridge';
import { t } from '../../common/texts';
import { useBattle } from '../store';
import { estimateIn } from './estimate';
import { usePlayback } from './playback';

/** A little more than a usual battle. The scale doubles when the battle outgrows it. */
const FIRST_SPAN = 180;
/** While the estimates are further behind than this many moves, no figure is shown. */
const MAX_LAG = 8;

const store = useBattle();
const playback = usePlayback();
const forecast = useView('battle.chances');
const id = useId();

/** The scale must not shift under a dragging pointer. */
const heldSpan = ref<number>();

// The battle's own length would give its end away, so it is used only once that has been seen.
const span = computed(() => {
  const { seen } = playback.frame;
  const { winner, moves } = store.battle;
  const growing = FIRST_SPAN * 2 ** Math.max(0, Math.floor(Math.log2(seen / FIRST_SPAN)) + 1);
  return heldSpan.value ?? (winner && seen === moves.length ? Math.max(1, seen) : growing);
});

const chances = computed(() => {
  const { serial, seen } = playback.frame;
  const all = forecast.value.serial === serial ? forecast.value.chances : [];
  return all.filter(({ position }) => position <= seen);
});
const now = computed(() => {
  const { position } = playback.frame;
  const isCaughtUp = position - (forecast.value.chances.at(-1)?.position ?? 0) <= MAX_LAG;
  return isCaughtUp
    ? chances.value.findLast((rated) => rated.position <= position)?.light
    : undefined;
});
const curve = computed(() =>
  chances.value.map(({ position, light }) => `${position},${1 - light}`).join(' '),
);
const area = computed(() => `0,0.5 ${curve.value} ${chances.value.at(-1)?.position ?? 0},0.5`);

function readOut(side: 'light' | 'dark'): string {
  if (now.value === undefined) return '—';
  const percent = percentOf(now.value, side);
  const { format } = t.value;
  return playback.frame.outcome ? format.percent(percent / 100) : estimateIn(format, percent);
}

const along = (position: number): string => `${(100 * position) / span.value}%`;
</script>

<template>
  <div class="timeline">
    <dl
      class="small"
      :aria-label="t.battle.playback.chance"
      :data-hint="t.battle.playback[store.battle.command ? 'chanceHintInCommand' : 'chanceHint']"
    >
      <div v-for="side in SIDES" :key="side" :data-race="store.battle.setup[side]">
        <dt>{{ t.battle.races[store.battle.setup[side]] }}</dt>
        <dd>{{ readOut(side) }}</dd>
      </div>
    </dl>
    <div class="told small"><slot /></div>
    <div class="track">
      <span v-if="chances.length < 2" class="title small soft">{{ t.battle.playback.chance }}</span>
      <svg class="plot" :viewBox="`0 0 ${span} 1`" preserveAspectRatio="none" aria-hidden="true">
        <g v-for="(side, half) in SIDES" :key="side" :data-race="store.battle.setup[side]">
          <clipPath :id="id + side"><rect :y="half / 2" :width="span" height="0.5" /></clipPath>
          <polygon :points="area" :clip-path="`url(#${id + side})`" />
        </g>
        <line :x2="span" y1="0.5" y2="0.5" />
        <polyline :points="curve" />
      </svg>
      <IconDeath
        v-for="{ position, move } in playback.deaths"
        :key="position"
        :class="['death', store.narrator.unit(move.actor).side]"
        :data-race="store.narrator.unit(move.target ?? move.actor).race"
        :style="{ left: along(position) }"
        aria-hidden="true"
      />
      <i class="playhead" :style="{ left: along(playback.frame.position) }" />
      <input
        type="range"
        :max="span"
        :value="playback.frame.position"
        :aria-label="t.battle.playback.timeline"
        :aria-valuetext="t.battle.playback.move(playback.frame.position)"
        @input="playback.pauseAt(($event.target as HTMLInputElement).valueAsNumber)"
        @keydown.end.prevent="playback.pauseAt(Infinity)"
        @pointerdown="heldSpan = span"
        @pointerup="heldSpan = undefined"
        @pointercancel="heldSpan = undefined"
      />
    </div>
  </div>
</template>

<style scoped>
.timeline {
  display: grid;
  grid-template: auto 2.3rem / 7.5rem minmax(0, 1fr);
  gap: 0.3rem 0.8rem;
}
.told {
  display: flex;
  gap: 0.7rem;
  white-space: nowrap;
}
dl {
  grid-row: span 2;
  display: grid;
  align-items: center;
}
dl div {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  color: var(--race);
}
dd {
  font-size: 1.05rem;
  font-weight: 700;
}
.track {
  position: relative;
  border-radius: 0.3rem;
  background: var(--surface-sunken);
}
.track:has(:focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: 2px;
}
.track > * {
  position: absolute;
}
.title {
  top: 0;
  left: 0.7rem;
}
.plot,
input {
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
}
polygon {
  fill: var(--race);
  opacity: 0.45;
}
line,
polyline {
  fill: none;
  stroke: var(--ink);
  stroke-width: 1.5;
  vector-effect: non-scaling-stroke;
}
line {
  stroke: var(--line-strong);
  stroke-width: 1;
  stroke-dasharray: 3 4;
}
.death {
  bottom: -0.2rem;
  padding: 1px;
  border-radius: 50%;
  background: var(--race-deep);
  color: #fff;
  font-size: 0.8rem;
  translate: -50% 0;
}
.death.light {
  top: -0.2rem;
}
.playhead {
  inset-block: -0.2rem;
  width: 3px;
  border-radius: 2px;
  background: var(--accent);
  translate: -50% 0;
}
input {
  opacity: 0;
  cursor: ew-resize;
  appearance: none;
}
/* With no width, the unseen thumb is exactly under the playhead. */
input::-webkit-slider-thumb {
  width: 0;
  appearance: none;
}
</style>

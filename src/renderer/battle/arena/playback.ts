import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { clamp } from '#shared/clamp';
import { at } from '#shared/lists';
import { useView } from '../../common/bridge';
import { send } from '../../common/send';
import { useBattle } from '../store';

export const SPEEDS = [0.5, 1, 2, 4, 10];
const BEAT_MS = 750;
/** A death is given time to be seen. */
const BEATS_FOR_A_DEATH = 1.5;

/** Moves through the battle on show. The position itself is the main process's. */
export const usePlayback = defineStore('battle.playback', () => {
  const store = useBattle();
  const view = useView('battle.frame');
  const frame = computed(() => view.value);
  const isPlaying = ref(false);
  const isOnScreen = ref(false);
  const speed = ref(1);
  /** Whether this frame came by one step forward, and so is acted out rather than just shown. */
  const isActed = ref(false);

  const beatMs = computed(() => BEAT_MS / speed.value);
  const isAtLast = computed(() => Boolean(frame.value.turn ?? frame.value.outcome));
  const seen = computed(() => frame.value.seen);
  /** The moves that the player has been shown. Nothing past them may reach the screen. */
  const seenMoves = computed(() => store.battle.moves.slice(0, seen.value));
  const deaths = computed(() =>
    seenMoves.value.flatMap((move, index) => (move.died ? [{ position: index + 1, move }] : [])),
  );

  // Keys repeat faster than frames come back, so a step counts from the last position asked for.
  let asked: { position: number } | undefined;

  async function goTo(position: number): Promise<void> {
    const wish = (asked = { position: clamp(position, 0, store.battle.moves.length) });
    await send('battle.seek', wish.position);
    if (asked === wish) asked = undefined;
  }

  function pauseAt(position: number): Promise<void> {
    isPlaying.value = false;
    return goTo(position);
  }

  const step = (by: number): Promise<void> => pauseAt((asked ?? frame.value).position + by);

  function toDeath(direction: 1 | -1): Promise<void> {
    const { position } = frame.value;
    const death =
      direction > 0
        ? deaths.value.find((later) => later.position > position)
        : deaths.value.findLast((earlier) => earlier.position < position);
    return pauseAt(death?.position ?? (direction > 0 ? seen.value : 0));
  }

  async function toggle(): Promise<void> {
    if (frame.value.outcome) await goTo(0);
    isPlaying.value = !isPlaying.value && !frame.value.outcome;
  }

  function changeSpeed(by: number): void {
    const index = SPEEDS.indexOf(speed.value) + by;
    speed.value = at(SPEEDS, clamp(index, 0, SPEEDS.length - 1));
  }

  watch(
    frame,
    (now, before) => {
      const isSameBattle = now.serial === before?.serial;
      isActed.value = isSameBattle && now.position === before.position + 1;
      if (now.outcome) isPlaying.value = false;
      else if (!isSameBattle) isPlaying.value = now.seen === 0 && store.battle.origin !== 'drawnUp';
    },
    { immediate: true, flush: 'sync' },
  );

  watch(
    [frame, isPlaying, isOnScreen, beatMs],
    ([{ position, move }], _, onCleanup) => {
      if (!isPlaying.value || !isOnScreen.value || isAtLast.value) return;
      const beats = isActed.value ? (move?.died ? BEATS_FOR_A_DEATH : 1) : 0.4;
      const timer = setTimeout(() => goTo(position + 1), beatMs.value * beats);
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );

  return {
    frame,
    isPlaying,
    isOnScreen,
    isActed,
    isAtLast,
    speed,
    beatMs,
    seenMoves,
    deaths,
    pauseAt,
    step,
    toDeath,
    toggle,
    changeSpeed,
  };
});

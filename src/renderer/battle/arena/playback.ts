import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { clamp } from '#shared/clamp';
import { at } from '#shared/lists';
import { useView } from '../../common/bridge';
import { send } from '../../common/send';
import { useBattle } from '../store';

export const SPEEDS = [0.5, 1, 2, 4, 10];

/**
 * Where the player is in the battle on show. The scene's clock moves the position on. The main
 * process is told of it now and then, and answers with what waits there: a turn or an outcome.
 */
export const usePlayback = defineStore('battle.playback', () => {
  const store = useBattle();
  const view = useView('battle.frame');
  const position = ref(view.value.position);
  const furthest = ref(0);
  const isPlaying = ref(false);
  /** A move is still being acted out, so what follows it is held back. */
  const isActing = ref(false);
  const speeds = ref({ watched: 1, commanded: 2 });
  const pace = computed(() => (store.battle.command ? 'commanded' : 'watched'));
  const speed = computed({
    get: () => speeds.value[pace.value],
    set: (value) => (speeds.value[pace.value] = value),
  });

  const last = computed(() => store.battle.moves.length);
  const isAtLast = computed(() => position.value === last.value);
  const seen = computed(() => Math.min(last.value, Math.max(view.value.seen, furthest.value)));
  /** What the main process says of this very position, if it has been told of it. */
  const here = computed(() => (view.value.position === position.value ? view.value : undefined));
  const frame = computed(() => ({
    ...view.value,
    position: position.value,
    seen: seen.value,
    move: store.battle.moves[position.value - 1],
    turn: isActing.value ? undefined : here.value?.turn,
    outcome: isActing.value ? undefined : here.value?.outcome,
  }));
  /** The moves that the player has been shown. Nothing past them may reach the screen. */
  const seenMoves = computed(() => store.battle.moves.slice(0, seen.value));
  const deaths = computed(() =>
    seenMoves.value.flatMap((move, index) => (move.died ? [{ position: index + 1, move }] : [])),
  );

  let unanswered = 0;

  async function tell(): Promise<void> {
    unanswered++;
    await send('battle.seek', position.value);
    unanswered--;
  }

  function moveTo(wanted: number): void {
    position.value = clamp(wanted, 0, last.value);
    furthest.value = Math.max(furthest.value, position.value);
  }

  /** The scene has played on to a position. */
  function reach(reached: number): void {
    moveTo(reached);
    const { move } = frame.value;
    const opensRound = move?.round !== store.battle.moves[reached - 2]?.round;
    if (isAtLast.value || opensRound || move?.died) void tell();
  }

  function pauseAt(wanted: number): Promise<void> {
    isPlaying.value = false;
    moveTo(wanted);
    return tell();
  }

  const step = (by: number): Promise<void> => pauseAt(position.value + by);

  function toDeath(direction: 1 | -1): Promise<void> {
    const death =
      direction > 0
        ? deaths.value.find((later) => later.position > position.value)
        : deaths.value.findLast((earlier) => earlier.position < position.value);
    return pauseAt(death?.position ?? (direction > 0 ? seen.value : 0));
  }

  function toggle(): void {
    if (isPlaying.value) return void pauseAt(position.value);
    if (here.value?.outcome) void pauseAt(0);
    isPlaying.value = true;
  }

  function changeSpeed(by: number): void {
    const index = SPEEDS.indexOf(speed.value) + by;
    speed.value = at(SPEEDS, clamp(index, 0, SPEEDS.length - 1));
  }

  watch(
    view,
    (now, before) => {
      if (now.serial !== before?.serial) {
        [position.value, furthest.value, isActing.value] = [now.position, 0, false];
        isPlaying.value = now.seen === 0 && store.battle.origin !== 'drawnUp';
      } else if (unanswered === 0 && now.position !== before.position) {
        // The main process has moved on by itself, as it does after an order.
        isActing.value = now.position === position.value + 1;
        moveTo(now.position);
      } else {
        // A halt may have taken back the move that was just beginning.
        furthest.value = Math.min(furthest.value, last.value);
        moveTo(position.value);
      }
      if (here.value?.outcome) isPlaying.value = false;
    },
    { immediate: true, flush: 'sync' },
  );

  return {
    frame,
    here,
    isPlaying,
    isActing,
    isAtLast,
    speed,
    seenMoves,
    deaths,
    reach,
    pauseAt,
    step,
    toDeath,
    toggle,
    changeSpeed,
  };
});

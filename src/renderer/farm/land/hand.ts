import { createEventHook } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { ThingId } from '#shared/farm/catalog';
import type { Command } from '#shared/farm/commands';
import { plotName } from '#shared/farm/grid';
import { at } from '#shared/lists';
import { request } from '../../common/bridge';
import { wasFocusedByMouse } from '../../common/focus';
import { useFarm } from '../store';
import { useAnswer } from '../useAnswer';
import { wouldFreeze } from './marks';
import { thingOn } from './plots';

const isByKeyboard = (): boolean => !wasFocusedByMouse(document.activeElement);

/** What the player has picked up or picked out on the land, and what using it would do. */
export const useHand = defineStore('farm.hand', () => {
  const farm = useFarm();

  const held = shallowRef<ThingId>();
  const selected = shallowRef<number[]>([]);
  /** What stands on the selected plot is being carried to another. */
  const isMoving = shallowRef(false);
  /** The plots under the pointer or the focus: one, or all those of a drag. */
  const aimedAt = shallowRef<number[]>([]);
  /** The move of the button that is pointed at. */
  const tried = shallowRef<Command>();
  const ware = computed(() => farm.wares.find(({ id }) => id === held.value));
  const isEmpty = computed(() => !held.value && selected.value.length === 0);

  /** The keyboard follows the work: to a place on the land, or to the panel beside it. */
  const focusing = { land: createEventHook<string | undefined>(), panel: createEventHook() };

  /** In Classic and Seasons a plot holds any number of its kind, and wild land is not sold by the plot. */
  function hasRoom(plot: number, id: ThingId): boolean {
    const thing = thingOn(farm.view, plot);
    if (farm.view.homestead) return !thing;
    return thing ? thing.id === id : !at(farm.view.plots, plot).wild;
  }

  function commandOn(plots: number[]): Command | undefined {
    const [from, to, id] = [selected.value[0], plots.at(-1), held.value];
    if (isMoving.value && from !== undefined && to !== undefined && to !== from)
      return { type: 'move', from, to };
    const open = id ? plots.filter((plot) => hasRoom(plot, id)) : [];
    return id && open.length > 0 ? { type: 'place', id, plots: open } : undefined;
  }

  const trial = computed(() => tried.value ?? commandOn(aimedAt.value));
  const preview = useAnswer(() => trial.value && farm.view && request('farm.preview', trial.value));
  const spots = useAnswer(
    () => held.value && farm.view.homestead && request('farm.spots', held.value),
  );
  const bestSpot = computed(() =>
    spots.value?.find((spot) => spot.id === held.value && !spot.whyNot && !wouldFreeze(spot)),
  );

  function drop(): void {
    [held.value, selected.value, isMoving.value, tried.value] = [undefined, [], false, undefined];
  }

  function backToLand(plot = selected.value[0]): void {
    if (isByKeyboard()) void focusing.land.trigger(plot === undefined ? plot : plotName(plot));
  }

  function toPanel(): void {
    if (isByKeyboard()) void focusing.panel.trigger();
  }

  function take(id: ThingId): void {
    drop();
    [held.value, farm.tab] = [id, 'today'];
    if (farm.view.homestead) watch(spots, () => backToLand(bestSpot.value?.plot), { once: true });
    else toPanel();
  }

  function select(plots: number[]): void {
    drop();
    [selected.value, farm.tab] = [plots, 'today'];
    toPanel();
  }

  function putDown(): void {
    if (!isEmpty.value) backToLand();
    drop();
  }

  function startMoving(): void {
    isMoving.value = !isMoving.value;
    backToLand();
  }

  /** A click or a drag on the land. */
  async function use(plots: number[]): Promise<void> {
    const command = commandOn(plots);
    if (!command) return select(plots);
    const isDone = await farm.play(command);
    if (isDone && (isMoving.value || ware.value?.whyNot)) drop();
  }

  /** For `v-on`: shows a button's move on the land while the button is pointed at. */
  function trying(command: Command): Record<string, () => void> {
    const show = (): void => void (tried.value = command);
    const hide = (): void => void (tried.value = undefined);
    return { pointerenter: show, focus: show, pointerleave: hide, blur: hide };
  }

  watch(() => farm.news.games, drop);
  // A morning in Homestead begins with its news. This may move the focus, which would have a
  // half-updated page laid out, so it comes before any update.
  watch(
    () => farm.view.day,
    () => farm.view.homestead && drop(),
    { flush: 'sync' },
  );
  watch([() => farm.view, () => farm.tab], () => (tried.value = undefined));

  return {
    ...{ held, ware, selected, isMoving, isEmpty, aimedAt, preview, spots, bestSpot, focusing },
    ...{ hasRoom, take, select, use, drop, putDown, startMoving, toPanel, backToLand, trying },
  };
});

import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { GoodId } from '#shared/farm/catalog';
import type { Command } from '#shared/farm/commands';
import type { Outcome } from '#shared/farm/play';
import type { Refusal } from '#shared/result';
import { explain } from '#shared/texts/index';
import { request, useView } from '../common/bridge';
import { useForm } from '../common/forms';
import { announce } from '../common/notices';
import { send } from '../common/send';
import { playSound } from '../common/sound';
import { steady } from '../common/steady';
import { t } from '../common/texts';
import { waresOf } from './shop/wares';
import { soundOf } from './sounds';
import { useAnswer } from './useAnswer';

export type Tab = 'today' | 'barn' | 'market' | 'goals' | 'advice';

/** Why a control is disabled, for `AppButton`. */
export function because(refusal: Refusal | undefined): string | undefined {
  return refusal && explain(t.value, refusal);
}

export const useFarm = defineStore('farm', () => {
  const published = { view: useView('farm'), news: useView('farm.news') };
  const view = computed(() => published.view.value);
  const news = computed(() => published.news.value);
  /** Seasons and Homestead have a calendar, moving prices, orders and par. */
  const hasSeasons = computed(() => view.value.rules !== 'classic');
  const wares = steady(() => waresOf(view.value));

  const aids = useForm('farm.aids', {
    lessons: true as boolean,
    stars: { classic: true as boolean, seasons: true as boolean, homestead: false as boolean },
  });
  const isAssisted = computed({
    get: () => aids.stars[view.value.rules],
    set: (isOn) => (aids.stars[view.value.rules] = isOn),
  });
  const star = useAnswer(() =>
    isAssisted.value && view.value.homestead ? request('farm.star') : undefined,
  );
  const starred = computed(() =>
    isAssisted.value ? (star.value ?? view.value.bestBuy) : undefined,
  );

  const tab = shallowRef<Tab>('today');
  const dialog = shallowRef<'new' | 'books' | 'year' | 'shop'>();
  /** The good whose prices the accounts open at. */
  const charted = shallowRef<GoodId>();
  /** What is wrong with the quantity as typed. Until it is mended, the buttons that use it are off. */
  const mistyped = shallowRef<Refusal>();
  /** The planner's net worth, day by day. It is asked for once a day has passed. */
  const par = shallowRef<number[]>();
  /** The moves last made, for the land to act out. */
  const played = shallowRef<Outcome[]>([]);
  /** A move has been sent, and nothing has come of it yet. */
  const isPlaying = shallowRef(false);

  watch(
    () => news.value.games,
    () => ([tab.value, dialog.value, par.value] = ['today', undefined, undefined]),
  );

  watch(view, () => (isPlaying.value = false));

  // By the view and not by a move, so that par is there after a restart and after Open too.
  watch([() => news.value.games, () => view.value.day], loadPar, {
    immediate: true,
    flush: 'post',
  });

  async function loadPar(): Promise<void> {
    if (par.value || !hasSeasons.value || view.value.day === 1) return;
    const { games } = news.value;
    const answer = await send('farm.par');
    if (answer.ok && games === news.value.games) par.value = answer.value;
  }

  /** Plays the commands in turn, up to the first that is refused, with one sound for them all. */
  async function play(...commands: Command[]): Promise<boolean> {
    const outcomes: Outcome[] = [];
    isPlaying.value = true;
    for (const command of commands) {
      const answer = await send('farm.play', command);
      if (!answer.ok) break;
      outcomes.push(answer.value);
    }
    [played.value, isPlaying.value] = [outcomes, false];
    const last = outcomes.at(-1);
    if (last) tell({ ...last, events: outcomes.flatMap(({ events }) => events) });
    return outcomes.length === commands.length;
  }

  function tell(outcome: Outcome): void {
    const { report, events } = outcome;
    const texts = t.value.farm;
    const what = report ? texts.summary(view.value.day, view.value.money) : texts.done(outcome);
    announce([what, ...events.map(texts.event)].join(' '));
    playSound(soundOf(outcome));
    if (events.some(({ type }) => type === 'yearEnded')) dialog.value = 'year';
  }

  return {
    ...{ view, news, hasSeasons, wares, par, played, isPlaying, play },
    ...{ aids, isAssisted, starred, tab, dialog, charted, mistyped },
  };
});

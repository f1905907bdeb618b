import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { ProducerId } from '#shared/farm/catalog';
import type { Command } from '#shared/farm/commands';
import type { Outcome } from '#shared/farm/play';
import type { Refusal } from '#shared/result';
import { explain } from '#shared/texts/index';
import { useView } from '../common/bridge';
import { announce } from '../common/notices';
import { send } from '../common/send';
import { playSound } from '../common/sound';
import { t } from '../common/texts';
import { soundOf } from './sounds';

export type Tab = 'shop' | 'barn' | 'workshops' | 'goals' | 'advice';

/** Why a control is disabled, for `AppButton`. */
export function because(refusal: Refusal | undefined): string | undefined {
  return refusal && explain(t.value, refusal);
}

export const useFarm = defineStore('farm', () => {
  const published = { view: useView('farm'), news: useView('farm.news') };
  const view = computed(() => published.view.value);
  const news = computed(() => published.news.value);
  const isSeasons = computed(() => view.value.rules === 'seasons');

  const tab = shallowRef<Tab>('shop');
  const dialog = shallowRef<'new' | 'books' | 'year'>();
  /** The shop's row that the player has pointed at on the land. */
  const sought = shallowRef<ProducerId>();
  /** What is wrong with the quantity as typed. Until it is mended, the buttons that use it are off. */
  const mistyped = shallowRef<Refusal>();
  /** The planner's net worth, day by day. It is asked for once a day has passed. */
  const par = shallowRef<number[]>();

  watch(
    () => news.value.games,
    () => {
      [tab.value, dialog.value] = ['shop', undefined];
      [par.value, sought.value] = [undefined, undefined];
    },
  );

  // By the view and not by a move, so that par is there after a restart and after Open too.
  watch([() => news.value.games, () => view.value.day], loadPar, {
    immediate: true,
    flush: 'post',
  });

  async function loadPar(): Promise<void> {
    if (par.value || !isSeasons.value || view.value.day === 1) return;
    const { games } = news.value;
    const answer = await send('farm.par');
    if (answer.ok && games === news.value.games) par.value = answer.value;
  }

  /** Plays the commands in turn, up to the first that is refused, with one sound for them all. */
  async function play(...commands: Command[]): Promise<boolean> {
    const outcomes: Outcome[] = [];
    for (const command of commands) {
      const played = await send('farm.play', command);
      if (!played.ok) break;
      outcomes.push(played.value);
    }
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

  function seek(id: ProducerId): void {
    [tab.value, sought.value] = ['shop', id];
  }

  return { view, news, isSeasons, tab, dialog, sought, mistyped, par, play, seek };
});

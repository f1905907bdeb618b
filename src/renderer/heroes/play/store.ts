import { refAutoReset } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import type { HeroId } from '#shared/heroes/hero';
import type { PlayAction } from '#shared/heroes/play/actions';
import type { Edge } from '#shared/heroes/play/log';
import type { Player } from '#shared/heroes/play/views';
import { entryText } from '#shared/heroes/texts/play/entries';
import type { Refusal } from '#shared/result';
import { explain } from '#shared/texts/index';
import { useView } from '../../common/bridge';
import { announce } from '../../common/notices';
import { send } from '../../common/send';
import { playSound } from '../../common/sound';
import { tc } from '../characterTexts';
import { CLATTER } from '../store';

/** Dice that appear within this time of an action tumble in. Older ones are simply there. */
const FRESH_MS = 800;

export const whyNot = (refusal: Refusal | undefined): string | undefined =>
  refusal && explain(tc.value, refusal);

export const usePlay = defineStore('play', () => {
  const view = useView('heroes.play');
  const tab = ref<'fight' | 'spells' | 'features' | 'gear'>('fight');
  /** For one roll only, so that it is never left on by mistake. */
  const nextEdge = ref<Edge | 'plain'>('plain');
  /** The number of the entry that the tray shows in place of the latest. */
  const pinned = ref<number>();
  const fresh = refAutoReset(false, FRESH_MS);

  function playerOf(id: HeroId | undefined): Player | undefined {
    return [view.value.hero, ...view.value.party].find((player) => player?.id === id);
  }

  /** Leaves the tray as it is, as when its healing is handed out. */
  async function tell(ids: HeroId[], action: PlayAction): Promise<boolean> {
    const before = playerOf(ids[0])?.latest;
    fresh.value = true;
    const { ok } = await send('heroes.play', { ids, action });
    const entry = playerOf(ids[0])?.latest;
    if (entry && entry !== before) {
      if (entry.rolls.length > 0) playSound(CLATTER);
      announce(entryText(tc.value, entry));
    }
    return ok;
  }

  function act(who: Player | Player[], action: PlayAction): Promise<boolean> {
    pinned.value = undefined;
    return tell(
      [who].flat().map(({ id }) => id),
      action,
    );
  }

  /** An action with a d20 in it. A key held during the click gives it an edge too. */
  function roll(
    who: Player,
    action: PlayAction & { edge?: Edge },
    click?: MouseEvent,
  ): Promise<boolean> {
    let edge = nextEdge.value === 'plain' ? undefined : nextEdge.value;
    if (click?.shiftKey) edge = 'advantage';
    else if (click?.ctrlKey || click?.metaKey) edge = 'disadvantage';
    nextEdge.value = 'plain';
    return act(who, { ...action, edge } as PlayAction);
  }

  return {
    view: computed(() => view.value),
    tab,
    nextEdge,
    pinned,
    fresh,
    playerOf,
    tell,
    act,
    roll,
  };
});

/** A held Enter would press a button again and again, and spend every slot. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

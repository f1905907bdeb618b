import type { Matchup, Side } from '#shared/battle/races';
import type { Move } from '#shared/battle/log';
import { HP_DECIMALS } from '#shared/battle/narrator';
import type { Texts } from '#shared/texts/index';

/** What is written on the field. */
export interface Words {
  hp: (hp: number) => string;
  /** The number or the word that rises over a move's target. */
  tally: (move: Move) => string;
  toss: (first: Side) => string;
}

export function wordsOf({ battle, format }: Texts, matchup: Matchup): Words {
  const hp = (value: number): string => format.number(value, HP_DECIMALS);
  return {
    hp,
    tally: ({ action, damage }) => {
      if (action === 'wait') return '…';
      return action === 'attack' ? `−${hp(damage)}` : battle.abilities[action];
    },
    toss: (first) => battle.arena.firstToMove(matchup[first]),
  };
}

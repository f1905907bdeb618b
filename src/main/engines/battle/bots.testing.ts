import type { Rung } from '#shared/battle/ladder';
import { Battle } from './battle';
import { tacticsOf } from './clever';
import { diceOf } from './match';
import { atRandom, playOut, type Tactic } from './play';

/** "The strongest attack on the weakest warrior", or on the weakest of the rest. */
export const simpleRule: Tactic = (battle, mover, random) => {
  if (!mover.weapon) return atRandom(battle, mover, random);
  const enemies = battle.targets(mover, mover.weapon).members();
  const warriors = enemies.filter(({ info }) => info.role === 'warrior');
  const target = (warriors.length > 0 ? warriors : enemies).reduce((a, b) => (b.hp < a.hp ? b : a));
  battle.act(mover, mover.weapon, target);
};

/** The share of seeded battles that a tactic wins for the commanded side. */
export function winRate(
  { setup, command }: Pick<Rung, 'setup' | 'command'>,
  tactic: Tactic,
  battles: number,
): number {
  const tactics = { ...tacticsOf(command), [command.side]: tactic };
  const [start, battle] = [new Battle(setup), new Battle(setup)];
  let wins = 0;
  for (let n = 0; n < battles; n++) {
    if (playOut(battle.copyFrom(start), tactics, diceOf(`bot-${n}`)) === command.side) wins++;
  }
  return wins / battles;
}

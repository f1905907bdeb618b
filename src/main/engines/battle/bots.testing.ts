import type { Rung } from '#shared/battle/ladder';
import type { Order } from '#shared/battle/views';
import { at, sum } from '#shared/lists';
import { Battle } from './battle';
import { tacticsOf } from './clever';
import { Match } from './match';
import { atRandom, playOut, type Tactic } from './play';
import { diceOf } from './seeded';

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

/** One who gives standing orders, and knows only what the window shows. */
type Player = (match: Match) => Order;

export const hintFollower: Player = (match) => {
  const hint = match.hint(true);
  if (!hint.ok) throw new Error('No hint');
  return hint.value;
};

/** Has all strike the weakest warrior, and has a caster cast its spell on the healthiest. */
export const sensiblePlayer: Player = ({ turn, units }) => {
  const options = units.flatMap(({ id, role, hp }) =>
    (turn?.choices ?? []).filter(({ target }) => target === id).map((on) => ({ ...on, role, hp })),
  );
  options.sort((a, b) => a.hp - b.hp || b.damage - a.damage);
  const onWarriors = options.filter(({ role }) => role === 'warrior');
  const spell = onWarriors.findLast(({ action }) => action !== 'attack');
  const blow = [...onWarriors, ...options].find(({ action }) => action === 'attack');
  return spell ?? blow ?? at(options, 0);
};

/** Plays seeded battles to their last move, taking no offer to finish or to yield. */
export function campaign({ setup, command }: Rung, player: Player, battles: number) {
  const played = Array.from({ length: battles }, (_, n) => {
    const match = new Match(setup, `bot-${n}`, command);
    let decisions = 0;
    for (; !match.log.winner; decisions++) {
      if (!match.order({ ...player(match), stands: true }).ok) throw new Error('An illegal order');
    }
    return { decisions, isWon: match.score > 0 };
  });
  const decisions = played.map((battle) => battle.decisions);
  return {
    winRate: played.filter(({ isWon }) => isWon).length / battles,
    meanDecisions: sum(decisions) / battles,
    mostDecisions: Math.max(...decisions),
  };
}

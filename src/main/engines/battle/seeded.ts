import type { Setup } from '#shared/battle/figures';
import type { BattleLog, Command, FinishedLog } from '#shared/battle/log';
import { RACES_OF, type Matchup } from '#shared/battle/races';
import { Random } from '../random';
import { Battle } from './battle';
import { BOTH_AT_RANDOM, playOut } from './play';

/** Races have a stream of their own, so picking what a seed would have drawn changes nothing. */
export function drawRaces(seed: string, picked: Partial<Matchup> = {}): Matchup {
  const random = new Random(seed, 'races');
  const [light, dark] = [random.pick(RACES_OF.light), random.pick(RACES_OF.dark)];
  return { light: picked.light ?? light, dark: picked.dark ?? dark };
}

/** The dice of the battle that a seed stands for, in the arena and in the lab alike. */
export function diceOf(seed: string): Random {
  return new Random(seed, 'moves');
}

/** The specification's game: a whole battle, with every choice left to the dice. */
export function playBattle(setup: Setup, seed: string): FinishedLog {
  const battle = new Battle(setup);
  const log = record(battle, seed);
  return { ...log, winner: playOut(battle, BOTH_AT_RANDOM, diceOf(seed)) };
}

/** A log that grows as the battle is played. */
export function record(battle: Battle, seed: string, command?: Command): BattleLog {
  const units = battle.units.map(({ info }) => info);
  const log: BattleLog = { seed, setup: battle.setup, command, units, moves: [] };
  battle.onMove = (move) => log.moves.push(move);
  return log;
}

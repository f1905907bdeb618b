import type { Command } from '#shared/battle/log';
import { otherSide, type Side } from '#shared/battle/races';
import type { Settled } from '#shared/battle/views';
import { at } from '#shared/lists';
import { Random } from '../random';
import { Battle } from './battle';
import { tacticsOf } from './clever';
import { atRandom, drawMover, type Tactics } from './play';
import type { Unit } from './squad';

/** A chance of 1% is missed by so many playouts one time in twenty. */
const PLAYOUTS = 300;
/** The player waits for the answer, so a battle that is far from its end is not settled. */
const MOVES_IN_ALL = 45_000;

/** Whether the player's orders have stopped mattering, as `mover` waits for one. */
export function settledFor(position: Battle, mover: Unit, command: Command): Settled | undefined {
  const { side } = command;
  const good = tacticsOf(command);
  if (alwaysWins(side, position, mover, { ...good, [side]: atRandom })) return 'won';
  return alwaysWins(otherSide(side), position, mover, good) ? 'lost' : undefined;
}

function alwaysWins(side: Side, position: Battle, awaited: Unit, tactics: Tactics): boolean {
  const battle = new Battle(position.setup);
  const random = new Random('settled', position.moveCount);
  const opener = at(battle.units, position.units.indexOf(awaited));
  let movesLeft = MOVES_IN_ALL;
  for (let playout = 0; playout < PLAYOUTS; playout++) {
    tactics[opener.squad.side](battle.copyFrom(position), opener, random);
    while (!battle.winner && movesLeft-- > 0) {
      const mover = drawMover(battle, random);
      tactics[mover.squad.side](battle, mover, random);
    }
    if (battle.winner !== side) return false;
  }
  return true;
}

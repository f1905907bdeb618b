// The lab plays millions of battles that nobody watches. It is half as quick again for keeping the
// order of play in local numbers, where a squad of up to eight fits. A test holds it to `playOut`.
import { MAX_ROUNDS } from '#shared/battle/log';
import type { Winner } from '#shared/battle/races';
import type { Random } from '../random';
import type { Battle } from './battle';
import { drawFromByte } from './group';
import { BOTH_AT_RANDOM, drawSkill, playOut, usable } from './play';
import type { Skill } from './skill';
import type { Squad, Unit } from './squad';

const MOST_UNITS = 8;

/** Plays a battle that has not begun, at random. Only its winner and its `moveCount` can be read. */
export function sprint(battle: Battle, random: Random): Winner {
  const { light, dark } = battle;
  if (battle.winner || Math.max(light.units.length, dark.units.length) > MOST_UNITS)
    return playOut(battle, BOTH_AT_RANDOM, random);

  for (let round = 0; round < MAX_ROUNDS; round++) {
    const first = random.below(2) ? dark : light;
    const second = battle.enemiesOf(first);
    if (winsInTurn(battle, first, second, random)) return first.side;
    if (winsInTurn(battle, second, first, random)) return second.side;
  }
  return 'draw';
}

function winsInTurn(battle: Battle, squad: Squad, enemies: Squad, random: Random): boolean {
  const { units, privileged, diseased } = squad;
  let toMove = squad.living.low;
  while (toMove !== 0) {
    const mover = drawFromByte(units, toMove & privileged.low || toMove, random);
    const skill = drawSkill(mover, random);
    const isOrdinary = ((privileged.low | diseased.low) & mover.low) === 0;
    if (isOrdinary && skill.action === 'attack')
      enemies.wound(drawFromByte(enemies.units, enemies.living.low, random), skill.plainBlow);
    else makeRareMove(battle, mover, skill, random);
    battle.moveCount++;
    if (enemies.living.low === 0) return true;
    toMove &= ~mover.low;
    privileged.low &= ~mover.low;
    diseased.low &= ~mover.low;
  }
  return false;
}

function makeRareMove(battle: Battle, mover: Unit, drawn: Skill, random: Random): void {
  const skill = usable(battle, mover, drawn, random);
  if (skill) battle.takeEffect(mover, skill, battle.targets(mover, skill).draw(random));
}

// The pieces from which `describe.ts` words any row of effects.
import { en } from '../../../texts/grammar';
import { MARK_BONUS, SLEEP_PER_MIGHT } from '../../raid/effects';
import type { Aim, Condition, Scope, Stat, Trigger, Verb } from '../../raid/effects';

const SELF = 'self';

const give = (what: string, whom: string): string =>
  whom === SELF ? `gets ${what}` : `gives ${what} to ${whom}`;

const verbs: Record<Verb, (figure: number, whom: string) => string> = {
  damage: (figure, whom) => (whom === SELF ? `takes ${figure}` : `deals ${figure} to ${whom}`),
  pay: (figure) => `loses ${figure} HP`,
  heal: (figure, whom) =>
    whom === SELF ? `regains ${figure} HP` : `restores ${figure} HP to ${whom}`,
  shield: (figure, whom) => give(`a shield of ${figure}`, whom),
  privilege: (_, whom) => give('privilege (next blow ×1.5)', whom),
  curse: (_, whom) => `takes privilege from ${whom}`,
  disease: (_, whom) => give('disease (next blow ×0.5)', whom),
  ready: (_, whom) => give('the ability back', whom),
  mark: (figure, whom) =>
    `marks ${whom}: +${MARK_BONUS} from the next ${figure === 1 ? 'hit' : `${figure} hits`}`,
  root: (_, whom) => `stops ${whom} for this round`,
  sleep: (_, whom) => `puts ${whom} to sleep for this round and the next`,
  guard: (figure) => `takes this round’s blows for the neighbours, each ${figure} less`,
  shove: (_, whom) => `shoves ${whom}, intent and all, into the next lane`,
  turn: () => 'turns its blow on another raider',
  grow: (days) =>
    `the lane’s crop ${days > 0 ? 'gains' : 'loses'} ${en.count(Math.abs(days), 'day', 'days')}`,
  summon: () => 'summons one of the dead',
};

const scopes: Record<Scope | 'attacker', string> = {
  target: 'the target',
  attacker: 'the attacker',
  self: SELF,
  lane: 'all in the target’s lane',
  beside: 'those beside the target',
  ahead: 'the first foe in own lane',
  frontRow: 'the foe’s front row',
  foes: 'every foe',
  neighbours: 'the neighbours',
  friends: 'the whole squad',
};

const conditions: Record<Condition, string> = {
  killed: 'on a kill,',
  windingUp: 'if it is winding up, also',
  friend: 'on an ally,',
  foe: 'on a raider,',
};

const triggers: Record<Trigger, string> = {
  start: 'At the start,',
  round: 'Every round,',
  attack: 'With an attack,',
  ability: 'With the ability,',
  move: 'After a move,',
  kill: 'After a kill,',
  struck: 'When struck,',
  fall: 'On falling,',
};

const stats: Record<Stat, (figure: number) => string> = {
  hp: (figure) => `${en.signed(figure)} HP`,
  attack: (figure) => `${en.signed(figure)} to attacks`,
  might: (figure) => `${en.signed(figure)} might`,
  rest: (figure) =>
    `the ability rests ${en.count(Math.abs(figure), 'round', 'rounds')} ${figure < 0 ? 'less' : 'more'}`,
  armour: (figure) => `takes ${Math.abs(figure)} ${figure > 0 ? 'less' : 'more'} from every hit`,
  cover: (figure) => `takes ${figure} less from every hit for each ally on the field`,
  risesWith: (figure) => `gets up once, with ${figure} HP`,
};

const aims: Record<Aim, (might?: number) => string> = {
  melee: () => 'the first raider of this lane or the next, from a front place',
  ranged: () => 'any raider in this lane or the next',
  anyRaider: () => 'any raider',
  ahead: () => 'the first raider of this lane',
  unwary: () => 'a raider in a back place, or one that is winding up',
  drowsy: (might) =>
    `a raider of at most ${might ? might * SLEEP_PER_MIGHT : `${SLEEP_PER_MIGHT} × might`} HP`,
  striking: () => 'a raider about to strike one place or lane, if it is not alone',
  self: () => 'self',
  ally: () => 'an ally',
  hurtOrUndead: () => 'a hurt defender, or one of the undead',
};

export const effectsEn = {
  verbs,
  scopes,
  conditions,
  triggers,
  stats,
  aims,
  target: (aim: string) => `Target: ${aim}`,
  newReach: (aim: string) => `attacks ${aim}`,
  newAim: (aim: string) => `the ability takes ${aim}`,
};

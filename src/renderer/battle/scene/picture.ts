// The picture of a battle at any time. It depends on nothing that was shown before.
import type { Move } from '#shared/battle/log';
import type { Ability } from '#shared/battle/races';
import { at } from '#shared/lists';
import { within } from '../../art/stage/motion';
import type { Sprite } from '../../art/stage/sprite';
import { LANDS, RELEASE, STYLES } from '../../art/stage/styles';
import { conjuring, dust, flight, markerOver, ringRound, trail } from '../../art/stage/ways';
import { need, type Blocking } from './blocking';
import { honour, spotlight, surrender, toss, weather } from './ceremony';
import { impact, tally } from './moveEffects';
import { isDefeat, progressOf } from './script';
import type { Stance } from './stance';
import { aura, bodyOf, plateOf, underfoot } from './troupe';
import type { Words } from './words';

interface Deed {
  actor: string;
  ability?: Ability;
  target?: string;
}

/** What the player is doing on the field, which is no part of the battle. */
export interface Attention {
  pointedAt?: string;
  /** The order that is being aimed. */
  aim?: Required<Deed>;
  /** The winner who did most. */
  champion?: string;
}

export interface Moment extends Attention {
  time: number;
  /** The phase of idle motion. */
  life: number;
  /** It is played so fast that fewer frames of each action will do. */
  isHurried?: boolean;
}

/** What a beat puts under the figures and over them. */
interface Dressing {
  under: Sprite[];
  over: Sprite[];
}

type Stances = Map<string, Stance>;

const ACTOR = '#ffffff';
const GOLD = '#ffd75e';
const targetColour = ({ ability }: Deed): string => (ability === 'buff' ? GOLD : '#ff5040');

export function spritesOf(blocking: Blocking, words: Words, moment: Moment): Sprite[] {
  const { time, life, aim, pointedAt, champion, isHurried } = moment;
  const stances = blocking.stancesAt(time, life, champion);
  const beat = blocking.script.beatAt(time);
  const deed: Deed | undefined = aim ?? (beat.kind === 'move' ? beat.move : undefined);
  const { under, over } = dressingOf(blocking, stances, moment);

  function rimOf({ unit: { id, privileged }, pose }: Stance): string | undefined {
    if (pose === 'idle' && id === deed?.target) return targetColour(deed);
    if (id === pointedAt || id === aim?.actor) return ACTOR;
    return pose === 'idle' && privileged ? GOLD : undefined;
  }

  const units = [...stances.values()].sort((a, b) => depthOf(a) - depthOf(b));
  return [
    ...units.flatMap(underfoot),
    ...under,
    ...units.flatMap((stance) => [
      ...dust(stance),
      bodyOf(stance, {
        figure: need(blocking.figures, stance.unit.id),
        seed: blocking.battle.seed,
        rim: rimOf(stance),
        isHurried,
      }),
      ...aura(stance, life),
    ]),
    ...units
      .filter(({ unit, ebb }) => unit.hp + ebb > 0)
      .map((stance) => plateOf(stance, words.hp(stance.unit.hp))),
    ...over,
    ...(deed ? [markerOver(need(stances, deed.actor))] : []),
    ...wordsOver(blocking, words, moment),
  ];
}

/** The dead lie under everyone, and the nearer stand in front of the further. */
function depthOf({ y, pose, progress }: Stance): number {
  return pose === 'fall' && progress === 1 ? y - 1e4 : y;
}

function dressingOf(blocking: Blocking, stances: Stances, moment: Moment): Dressing {
  const { aim, time } = moment;
  if (aim) return aiming(blocking, stances, aim);
  const beat = blocking.script.beatAt(time);
  switch (beat.kind) {
    case 'move':
      return moving(blocking, stances, beat, progressOf(beat, time));
    case 'finale':
      return ending(blocking, stances, moment, progressOf(beat, time));
    case 'opening':
    case 'toss':
      return { under: [], over: [] };
  }
}

/** A ring round each party, and the way between them: in the air for a missile, or on the ground. */
function linking(stances: Stances, deed: Required<Deed>, dots: Sprite[]): Dressing {
  const rings = [
    ringRound(need(stances, deed.actor), ACTOR),
    ringRound(need(stances, deed.target), targetColour(deed)),
  ];
  return STYLES[deed.ability].missile
    ? { under: rings, over: dots }
    : { under: [...rings, ...dots], over: [] };
}

function aiming(blocking: Blocking, stances: Stances, aim: Required<Deed>): Dressing {
  const way = blocking.wayOf(aim.ability, need(stances, aim.actor), need(stances, aim.target));
  return linking(stances, aim, trail(way, ACTOR, 1));
}

function moving(
  blocking: Blocking,
  stances: Stances,
  beat: { move: Move; position: number },
  progress: number,
): Dressing {
  const { move } = beat;
  const { ability, target: targetId } = move;
  if (!ability || !targetId)
    return { under: [ringRound(need(stances, move.actor), ACTOR)], over: [] };
  const style = STYLES[ability];
  const [actor, target] = blocking.partiesTo(beat);
  const way = blocking.wayOf(ability, actor, target);
  const share = style.missile ? within(progress, RELEASE, LANDS) : within(progress, 0, 0.15);
  const dots = trail(way, style.missile?.isMagic ? style.colour : ACTOR, share);
  const { under, over } = linking(stances, { actor: move.actor, ability, target: targetId }, dots);
  const hit = impact(
    move,
    style,
    need(stances, targetId),
    blocking.pointOf(target, 'chest'),
    progress,
  );
  return {
    under: [...under, ...conjuring(style, actor, progress)],
    over: [...over, ...flight(style, way, actor.size, progress), ...hit],
  };
}

function ending(
  blocking: Blocking,
  stances: Stances,
  { champion, life }: Moment,
  progress: number,
): Dressing {
  const { battle, land } = blocking;
  if (battle.winner === 'draw') return { under: [], over: [] };
  const living = [...stances.values()].filter(({ unit }) => unit.hp > 0);
  const best = living.filter(({ unit }) => unit.id === champion && !isDefeat(battle));
  const headOf = (stance: Stance): Stance => ({
    ...stance,
    ...blocking.pointOf({ ...stance, pose: 'idle', progress: 0 }, 'head'),
  });
  return {
    under: best.map((stance) => spotlight(stance, progress)),
    over: [
      ...best.map((stance) => honour(headOf(stance), progress)),
      ...living
        .filter(({ unit }) => unit.side !== battle.winner)
        .map((stance) => surrender(stance, progress)),
      ...weather(battle, land, progress, life),
    ],
  };
}

/** The coin and the numbers, which outlast their own beats. An aim takes the numbers' place. */
function wordsOver(blocking: Blocking, words: Words, { time, aim }: Moment): Sprite[] {
  const { script, land } = blocking;
  const now = script.indexAt(time);
  const progress = progressOf(at(script.beats, now), time);
  return script.beats.slice(Math.max(0, now - 1), now + 1).flatMap((beat) => {
    const isNow = beat === script.beats[now];
    // What is left of the last beat has gone by the time that this one can rest.
    const age = isNow ? progress : 1 + progress;
    if (beat.kind === 'toss') return toss(beat.first, words.toss(beat.first), land, age);
    if (beat.kind !== 'move' || aim) return [];
    const [, target] = blocking.partiesTo(beat);
    return tally(
      beat.move,
      words.tally(beat.move),
      target,
      isNow ? within(progress, LANDS, 1) : age,
    );
  });
}

// A raid as a player meets it: steps are checked, told as events, and can be taken back.
import { at } from '#shared/lists';
import { PLACE_NAMES } from '#shared/outpost/raid/board';
import type { RaidEvent } from '#shared/outpost/raid/events';
import { lineOf } from '#shared/outpost/raid/notation';
import type { StepRefusal } from '#shared/outpost/raid/refusals';
import type { Order, RaidRecord, RaidSetup, Step } from '#shared/outpost/raid/setup';
import { ok, refuse, type Result } from '#shared/result';
import { muster } from './muster';
import { obey, ordersOf } from './orders';
import { abandon, endRound } from './rounds';
import { copyOf, isDefender, unitOf, type Raid } from './state';

/** Never changed in place. Its setup and its steps are all that needs storing. */
export interface Match extends RaidRecord {
  raid: Raid;
  log: RaidEvent[];
  /** How many of the log's events came of the last step. */
  latest: number;
}

export function startRaid(setup: RaidSetup): Match {
  return { setup, steps: [], raid: muster(setup), log: [], latest: 0 };
}

export function play(match: Match, step: Step): Result<Match> {
  if (match.raid.ending) return refuse('outpost.raidOver', {});
  const legal = 'unit' in step ? check(match.raid, step) : ok();
  return legal.ok ? ok(take(match, step)) : legal;
}

/** Takes a step that is known to be legal. */
export function take(match: Match, step: Step): Match {
  const events: RaidEvent[] = [];
  const raid = copyOf(match.raid, events);
  if ('unit' in step) obey(raid, step);
  else if (step.kind === 'end') endRound(raid);
  else abandon(raid, 'retreated');
  raid.events = undefined;

  // Placing is free, so it goes into the setup, and the steps stay few.
  if (raid.round === 0 && 'unit' in step) {
    const squad = match.setup.squad.map((one, index) => ({
      ...one,
      place: unitOf(raid, index + 1)?.place,
    }));
    return { ...startRaid({ ...match.setup, squad }), log: events, latest: events.length };
  }
  const log = match.steps.length > 0 ? [...match.log, ...events] : events;
  return { setup: match.setup, steps: [...match.steps, step], raid, log, latest: events.length };
}

function check(raid: Raid, order: Order): Result {
  const { kind, unit, target, to } = order;
  const actor = unitOf(raid, unit);
  if (!actor || !isDefender(actor)) return refuse('outpost.noDefender', { unit });
  if (actor.hasActed) return refuse('outpost.hasActed', { unit });
  const aimed = ordersOf(raid, actor).filter(
    (legal) => legal.kind === kind && legal.target === target,
  );
  if (aimed.some((legal) => legal.to === to)) return ok();

  const { ability, reach } = actor.kit;
  const place = at(PLACE_NAMES, target);
  if (aimed.length > 0) {
    return refuse('outpost.badSecondPlace', {
      wanted: (kind === 'ability' && ability?.to) || 'none',
    });
  }
  if (kind === 'move') return refuse('outpost.badMove', { place });
  if (raid.round === 0) return refuse('outpost.stillPlacing', {});
  if (kind === 'attack') return refuse('outpost.badTarget', { place, aim: reach });
  if (!ability) return refuse('outpost.noAbility', { unit });
  const rounds = actor.readyIn - raid.round;
  if (rounds > 0) return refuse('outpost.resting', { unit, rounds });
  return refuse('outpost.badTarget', { place, aim: ability.aim });
}

export function canUndo({ raid, steps }: Match): boolean {
  const last = steps.at(-1);
  return !raid.ending && last !== undefined && 'unit' in last;
}

export function undo(match: Match): Result<Match> {
  if (!canUndo(match)) return refuse('outpost.nothingToUndo', {});
  return ok({ ...rewind(match, match.steps.length - 1), latest: 0 });
}

/** As it stood after so many steps. */
export function rewind({ setup, steps }: RaidRecord, position: number): Match {
  return steps.slice(0, position).reduce(take, startRaid(setup));
}

/** Plays a stored raid again, and names the first step that cannot have been taken. */
export function resume({ setup, steps }: RaidRecord): Result<Match> {
  let match = startRaid(setup);
  for (const [index, step] of steps.entries()) {
    const next = play(match, step);
    if (!next.ok) {
      const why = next.refusal as StepRefusal;
      return refuse('outpost.wrongStep', { step: index + 1, text: lineOf(step), why });
    }
    match = next.value;
  }
  return ok({ ...match, latest: 0 });
}

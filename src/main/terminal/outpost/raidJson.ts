import { at } from '#shared/lists';
import { PLACE_NAMES } from '#shared/outpost/raid/board';
import { lineOf } from '#shared/outpost/raid/notation';
import type { Forecast, RaidView, Who } from '#shared/outpost/raid/views';
import type { Position } from '../byProgram';

/** Places have their names here, as in the moves. The seed is left out: it would tell the future. */
export function raidPosition(view: RaidView): Position {
  const { round, faction, threat, chief, isDecisive, fields, incoming, later, outcome } = view;
  const units = view.units.map((unit) => {
    const { who, hp: maxHp, ...figures } = at(view.cast, unit.id - 1);
    const side = who.kind === 'raider' ? 'raiders' : 'defenders';
    return { ...unit, place: PLACE_NAMES[unit.place], side, kind: kindOf(who), maxHp, ...figures };
  });
  // Placing is free, so it does not move the game on.
  const options = round > 0 ? view.options : [];
  const previews = options.map(({ order, forecast: { hp, falls, burns, ending } }) => [
    lineOf(order),
    { hp, falls, burns, ending },
  ]);
  return {
    outcome: outcome ? (outcome.isWon ? 'won' : 'lost') : null,
    score: outcome?.score ?? 0,
    moves: outcome
      ? []
      : [...options.map(({ order }) => lineOf(order)), 'end', ...(round > 0 ? ['retreat'] : [])],
    state: {
      ...{ round, faction, threat, chief, isDecisive, fields, units, incoming, later },
      forecast: forecastJson(view.forecast),
      previews: Object.fromEntries(previews),
      result: outcome,
    },
  };
}

export function forecastJson({ intents, ...rest }: Forecast): object {
  const named = intents.map(({ from, target, lands, ...intent }) => ({
    ...intent,
    from: PLACE_NAMES[from],
    target: PLACE_NAMES[target],
    lands: lands === undefined ? undefined : PLACE_NAMES[lands],
  }));
  return { intents: named, ...rest };
}

function kindOf(who: Who): string {
  if (who.kind === 'hero') return who.class;
  return who.kind === 'militia' ? who.role : who.raider;
}

// Seeded players of Homestead. Each one plays through `GameManager`, as a person does.
import { GameManager, openPlots, passNight, place, planHomesteadDay } from '#engines/farm/index';
import { PLANNER, profitAt, starOf, type Style } from '#engines/farm/index';
import { Random } from '#engines/random';
import { yearDays } from '#shared/farm/calendar';
import type { Setup, ThingId } from '#shared/farm/catalog';
import type { PerkId } from '#shared/farm/homestead/perks';
import { RULE_SETS } from '#shared/farm/ruleSets';
import type { Advice } from '#shared/farm/play';

const { items, rows } = RULE_SETS.homestead;

export interface Year {
  profit: number;
  atMidYear: number;
  /** The planner's moves, with each day's passing. */
  moves: number;
  placed: Set<ThingId>;
  offered: PerkId[];
  taken: readonly PerkId[];
}

function yearOf(seed: string, playDay: (game: GameManager) => Advice[]): Year {
  const setup: Setup = { rules: 'homestead', start: 'valley', seed };
  const game = GameManager.start(setup);
  const days = yearDays(setup);
  const made = Array.from({ length: days }).flatMap(() => {
    const moves = playDay(game);
    passNight(game);
    return moves;
  });
  const { ledger, homestead } = game.farm.toState();
  const profitOn = (day: number): number => profitAt(setup, ledger.days[day - 1]?.worth ?? 0);
  return {
    profit: profitOn(days),
    atMidYear: profitOn(days / 2),
    moves: made.length + days,
    placed: new Set(made.flatMap(({ command }) => (command.type === 'place' ? command.id : []))),
    offered: made.flatMap(({ reason }) => (reason.type === 'perk' ? reason.among : [])),
    taken: homestead?.perks ?? [],
  };
}

export function plannerYear(seed: string, style: Partial<Style> = {}): Year {
  return yearOf(seed, (game) => planHomesteadDay(game, { ...PLANNER, ...style }));
}

/** Buys what the planner would, and puts it on any plot where it can go. */
export function scatteredYear(seed: string): Year {
  const random = new Random(seed, 'scatter');
  return plannerYear(seed, {
    plotFor(farm, id, planned) {
      const open = farm.ground ? openPlots(farm, farm.ground) : [];
      // Land is bought when the planner would buy it, and not otherwise.
      const isWild = (plot: number): boolean => !farm.ground?.plots[plot];
      const alike = open.filter(
        (plot) => isWild(plot) === isWild(planned) && place(farm, id, [plot]).ok,
      );
      return alike.length > 0 ? random.pick(alike) : planned;
    },
  });
}

export const blindYear = (seed: string): Year => plannerYear(seed, { sees: 'today' });

/**
 * The planner held to one kind, with every building and workshop. Until its kind unlocks it may
 * farm all that the first level has.
 */
export function singleKindYear(seed: string, kind: (typeof items.producer)[number]): Year {
  const others = [...items.workshop, ...items.building];
  const stopgaps = items.producer.filter((id) => rows[id].level === 1);
  return yearOf(seed, (game) => {
    const kinds = rows[kind].level <= game.farm.level ? [kind] : stopgaps;
    return planHomesteadDay(game, { ...PLANNER, things: [...kinds, ...others] });
  });
}

/** Delivers, sells, takes the first perk, and buys the star on its best plot for as long as there is one. */
export function greedyYear(seed: string): Year {
  return yearOf(seed, (game) => {
    for (const { number } of game.farm.orders) game.play({ type: 'deliver', order: number });
    game.play({ type: 'surplus' });
    while (game.play({ type: 'perk', option: 1 }).ok);
    for (;;) {
      const star = game.farm.ground && starOf(game.farm, game.farm.ground);
      if (!star || !game.play({ type: 'place', id: star.id, plots: [star.plot] }).ok) return [];
    }
  });
}

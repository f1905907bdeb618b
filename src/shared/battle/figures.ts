import { attacksOf, KITS, RACES, ROLES } from './races';
import type { Attack, Matchup, Race, Role } from './races';

export const MAX_SQUAD = 50;

export const MULTIPLIERS = ['privilege', 'disease'] as const;
type Multiplier = (typeof MULTIPLIERS)[number];
type Stat = 'count' | 'hp' | Attack;

/** Names one number of the rules, such as `orcs.warrior.club`. */
export type FigureId = Multiplier | `${Race}.${Role}.${Stat}`;

/** The figures that differ from the standard rules. */
export type Edits = Partial<Record<FigureId, number>>;

/** Everything that a battle starts from, but for its seed. */
export interface Setup extends Matchup {
  edits: Edits;
}

export interface FigureRange {
  min: number;
  max: number;
  decimals: number;
}

export type Figure = FigureRange & { id: FigureId; standard: number } & (
    { race: Race; role: Role; stat: Stat } | { race?: undefined; stat: Multiplier }
  );

const STANDARD_COUNTS: Record<Role, number> = { mage: 1, archer: 3, warrior: 4 };

function figuresOf(race: Race, role: Role): Figure[] {
  const figure = (stat: Stat, standard: number, range: FigureRange): Figure => {
    return { id: `${race}.${role}.${stat}`, race, role, stat, standard, ...range };
  };
  const damage = { min: 0, max: 1000, decimals: 2 };
  return [
    figure('count', STANDARD_COUNTS[role], { min: 0, max: MAX_SQUAD, decimals: 0 }),
    figure('hp', 100, { min: 1, max: 10_000, decimals: 0 }),
    ...attacksOf(race, role).map((attack) =>
      figure(attack, KITS[race][role].attacks?.[attack] ?? 0, damage),
    ),
  ];
}

/** Every number that the lab can edit, with its standard value and its limits. */
export const FIGURES: Figure[] = [
  ...RACES.flatMap((race) => ROLES.flatMap((role) => figuresOf(race, role))),
  { id: 'privilege', stat: 'privilege', standard: 1.5, min: 0, max: 10, decimals: 2 },
  { id: 'disease', stat: 'disease', standard: 0.5, min: 0, max: 10, decimals: 2 },
];

export const FIGURE_IDS = FIGURES.map(({ id }) => id);

const BY_ID = new Map(FIGURES.map((figure) => [figure.id, figure]));

export function figureOf(id: FigureId): Figure {
  const figure = BY_ID.get(id);
  if (!figure) throw new RangeError(`No figure ${id}`);
  return figure;
}

export function valueOf(edits: Edits, id: FigureId): number {
  return edits[id] ?? figureOf(id).standard;
}

export function figuresIn({ light, dark }: Matchup): Figure[] {
  return FIGURES.filter(({ race }) => race === undefined || race === light || race === dark);
}

/** Keeps only the edits that change something in this matchup. */
export function setupOf({ light, dark }: Matchup, edits: Edits = {}): Setup {
  const changed = figuresIn({ light, dark }).filter(
    ({ id, standard }) => valueOf(edits, id) !== standard,
  );
  return { light, dark, edits: Object.fromEntries(changed.map(({ id }) => [id, edits[id]])) };
}

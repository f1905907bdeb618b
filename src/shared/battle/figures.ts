import { sum } from '../lists';
import { ok, refuse, type Result } from '../result';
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

/** Reads a typed figure, with a decimal point or a decimal comma. */
export function parseFigure(id: FigureId, typed: string): Result<number> {
  const { min, max, decimals } = figureOf(id);
  const text = typed.trim();
  const value = Number(text.replace(',', '.'));
  // At most two places, so that «1,000» is refused rather than read as 1.
  const wellFormed = /^(\d+|\d*[.,]\d{1,2})$/.test(text);
  return wellFormed && value >= min && value <= max && Number(value.toFixed(decimals)) === value
    ? ok(value)
    : refuse('battle.figure', { id, text });
}

/** Checks edits from a form or a file: each figure, and then the size of each squad. */
export function parseEdits(typed: Partial<Record<FigureId, string | number>>): Result<Edits> {
  const edits: Edits = {};
  for (const { id, standard } of FIGURES) {
    const value = parseFigure(id, String(typed[id] ?? standard));
    if (!value.ok) return value;
    if (value.value !== standard) edits[id] = value.value;
  }
  for (const race of RACES) {
    const size = sum(ROLES.map((role) => valueOf(edits, `${race}.${role}.count`)));
    if (size < 1 || size > MAX_SQUAD) return refuse('battle.squadSize', { race, size });
  }
  return ok(edits);
}

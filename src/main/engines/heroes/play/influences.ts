// What is acting on a hero right now, and what that does to a d20.
import type { Ability } from '#shared/heroes/abilities';
import type {
  Attack,
  FeatureLine,
  FullSheet,
  SkillLine,
  Test,
} from '#shared/heroes/character/sheet';
import type { Term } from '#shared/heroes/character/terms';
import type { Cause, Edge } from '#shared/heroes/play/log';
import type { PlayState } from '#shared/heroes/play/state';
import type { Sway } from '#shared/heroes/play/views';
import type { Condition } from '#shared/heroes/srd/conditions';
import type { SpellId } from '#shared/heroes/srd/spells/index';
import { featureLine, rowFor, rowsOf } from './lines';
import { CONDITION_INFLUENCES, EXHAUSTION_INFLUENCES } from './tables/conditions';
import { FEATURE_EFFECTS, STEADY_INFLUENCES } from './tables/features';
import { fits, type Influence, type Lasting, type Occasion } from './tables/influence';
import { SPELL_EFFECTS } from './tables/spells';

/** An influence, with where it comes from. */
export type Acting = Influence & { from: Term; line?: FeatureLine };

export interface Effect extends Lasting {
  term: Term;
  line?: FeatureLine;
}

/** A spell that can be on anyone, or a feature of this hero's that can be switched on. */
export function effectOf(sheet: FullSheet, id: string): Effect | undefined {
  if (Object.hasOwn(SPELL_EFFECTS, id)) {
    const spell = id as SpellId;
    return { ...(SPELL_EFFECTS[spell] as Lasting), term: { kind: 'spell', id: spell } };
  }
  const line = featureLine(sheet, id);
  const row = line && rowFor(FEATURE_EFFECTS, line);
  return row && { ...row, term: line.term, line };
}

/** One whose feature the hero no longer has is passed over. */
export function effectsOn(sheet: FullSheet, play: PlayState): Effect[] {
  return (play.effects ?? []).flatMap((id) => effectOf(sheet, id) ?? []);
}

export function influencesOn(sheet: FullSheet, play: PlayState): Acting[] {
  const { conditions, exhaustion, status } = sheet.vitals;
  const suffered = new Set<Condition>(
    status === 'up' ? conditions : [...conditions, 'unconscious'],
  );
  const sources: Effect[] = [
    ...[...suffered].map((id): Effect => ({
      term: { kind: 'condition', id },
      influences: CONDITION_INFLUENCES[id],
    })),
    ...EXHAUSTION_INFLUENCES.filter(({ from }) => exhaustion >= from).map(
      ({ influences }): Effect => ({ term: { kind: 'rule', id: 'exhaustion' }, influences }),
    ),
    ...rowsOf(STEADY_INFLUENCES, sheet).map(({ line, row }) => ({
      term: line.term,
      line,
      ...row,
    })),
    ...effectsOn(sheet, play),
  ];
  const hindrances = new Set([...suffered, sheet.armorKind]);
  return sources
    .filter(({ unless = [] }) => !unless.some((id) => hindrances.has(id)))
    .flatMap(({ term, line, influences }) =>
      influences.map((influence) => ({ ...influence, from: term, line })),
    );
}

/** The influences of one kind and, given an occasion, only those that bear on it. */
export function acting<Kind extends Influence['kind']>(
  influences: readonly Acting[],
  kind: Kind,
  occasion?: Occasion,
): (Acting & { kind: Kind })[] {
  return influences.filter(
    (influence): influence is Acting & { kind: Kind } =>
      influence.kind === kind &&
      (!occasion || !('on' in influence) || fits(influence.on, occasion)),
  );
}

/** Any advantage and any disadvantage cancel out, however many there are of each. */
export function swayOf(
  influences: readonly Acting[],
  test: Pick<Test, 'disadvantage'>,
  occasion: Occasion,
  chosen?: Edge,
): Sway {
  const causes: Cause[] = acting(influences, 'sway', occasion).map(({ from, does }) => ({
    from,
    does,
  }));
  if (test.disadvantage) causes.push({ from: test.disadvantage, does: 'disadvantage' });
  const has = (edge: Edge): boolean => chosen === edge || causes.some(({ does }) => does === edge);
  if (has('advantage') === has('disadvantage')) return { causes };
  return { edge: has('advantage') ? 'advantage' : 'disadvantage', causes };
}

export const INITIATIVE: Occasion = { roll: 'check', ability: 'dexterity', initiative: true };

export const checkOf = (ability: Ability): Occasion => ({ roll: 'check', ability });

export function skillOccasion({ id, ability, training }: SkillLine): Occasion {
  return { roll: 'check', ability, skill: id, proficient: training !== undefined };
}

export function attackOccasion({ kind, toHit, reach, properties }: Attack): Occasion {
  const [ability] = (toHit?.parts ?? []).flatMap(({ from }) =>
    from.kind === 'ability' ? [from.id] : [],
  );
  const melee = reach !== undefined;
  return {
    roll: 'attack',
    ability,
    weapon: kind === 'weapon' || kind === 'unarmed',
    melee,
    nimble: !melee || properties.includes('finesse'),
  };
}

// The features on the sheet, and the resources that they bring.
import { formula } from '#shared/heroes/character/formula';
import type { OwnFeature } from '#shared/heroes/character/model';
import type { FeatureLine, FullSheet, Resource } from '#shared/heroes/character/sheet';
import type { Term } from '#shared/heroes/character/terms';
import type { Effect } from '#shared/heroes/srd/effects';
import { FEATURES, type FeatureId } from '#shared/heroes/srd/features';
import type { Rest } from '#shared/heroes/srd/words';
import type { Gained } from './career';
import { ownTerm } from './entries';
import type { Ledger } from './ledger';
import { pickedTerms } from './questions';
import { stepAt } from './steps';

type Described = { line: FeatureLine; resource?: Resource };

export function featuresOf(ledger: Ledger): Pick<FullSheet, 'features' | 'resources'> {
  const gained = ledger.career.features;
  const replaced = gained.map(({ id }) => FEATURES[id].replaces);
  const described = [
    ...gained.filter(({ id }) => !replaced.includes(id)).map((one) => describe(ledger, one)),
    ...(ledger.character.ownFeatures ?? []).map((own) => describeOwn(ledger, own)),
  ];
  return {
    features: described.map(({ line }) => line),
    resources: described.flatMap(({ resource }) => resource ?? []),
  };
}

export function resourceOf(
  ledger: Ledger,
  id: string,
  term: Term,
  uses: number,
  rest: Rest,
): Resource {
  const max = ledger.figure(`uses.${id}`, [{ from: term, value: uses }]);
  return { ...ledger.pool(id, max, rest), term };
}

/** A feature and those that it has replaced, the earliest first. */
export function versionsOf(id: FeatureId): FeatureId[] {
  const { replaces } = FEATURES[id];
  return replaces ? [...versionsOf(replaces as FeatureId), id] : [id];
}

function describe(ledger: Ledger, { id, level, source: term, root }: Gained): Described {
  const { career } = ledger;
  const versions = versionsOf(id);
  // What is spent or overridden goes by the first version, so that it outlasts a new level.
  const [lastingId = id] = versions;
  const picks = career.questions
    .filter(({ source }) => versions.includes(source.id as FeatureId))
    .filter(({ effect }) => !(effect.topic === 'spell' && typeof effect.count !== 'number'))
    .flatMap((asked) => pickedTerms(asked, career));

  const line: FeatureLine = { term, source: root, level, picks };
  let resource: Resource | undefined;
  for (const effect of FEATURES[id].effects ?? []) {
    if (effect.kind === 'dice') line.dice = diceOf(ledger, effect);
    if (effect.kind === 'number') line.number = ledger.amount(effect.amount);
    if (effect.kind === 'difficulty') {
      const parts = ledger.difficultyParts(effect.ability);
      line.difficulty = ledger.figure(`difficulty.${lastingId}`, parts);
    }
    if (effect.kind === 'resource' && ledger.level < (effect.unlimitedFrom ?? Infinity)) {
      const rest = ledger.level >= (effect.shortRestFrom ?? Infinity) ? 'short' : effect.rest;
      resource = resourceOf(ledger, lastingId, term, ledger.amount(effect.uses), rest);
      line.resource = resource.id;
    }
  }
  return { line, resource };
}

function diceOf(ledger: Ledger, { dice, plus = 0 }: Extract<Effect, { kind: 'dice' }>): string {
  const thrown = typeof dice === 'string' ? dice : (stepAt(dice, ledger.level) ?? '0');
  return formula(thrown, ledger.amount(plus));
}

function describeOwn(ledger: Ledger, own: OwnFeature): Described {
  const term = ownTerm(own);
  const resource = own.uses && resourceOf(ledger, own.id, term, own.uses.max, own.uses.rest);
  return { line: { term, level: 1, picks: [], resource: resource?.id, own }, resource };
}

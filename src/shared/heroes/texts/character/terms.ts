import type { Term } from '../../character/terms';
import type { CharacterTexts } from './index';

/** A summary is there for whatever has rules of its own. */
function entryOf(t: CharacterTexts, term: Term): { name: string; summary?: string } {
  const { heroes, srd, character } = t;
  switch (term.kind) {
    case 'rule':
      return { name: character.rules[term.id] };
    case 'ability':
      return { name: heroes.abilities[term.id] };
    case 'skill':
      return { name: heroes.skills[term.id] };
    case 'race':
      return { name: heroes.races[term.id] };
    case 'class':
      return { name: heroes.classes[term.id] };
    case 'background':
      return { name: heroes.backgrounds[term.id] };
    case 'language':
      return { name: srd.languages[term.id] };
    case 'damageType':
      return { name: srd.damageTypes[term.id] };
    case 'armorKind':
      return { name: srd.armorKinds[term.id] };
    case 'weaponCategory':
      return { name: srd.weaponCategories[term.id] };
    case 'own':
      return { name: term.name };
    case 'subclass':
      return srd.subclasses[term.id];
    case 'feature':
      return srd.features[term.id];
    case 'item':
      return srd.items[term.id];
    case 'spell':
      return srd.spells[term.id];
    case 'condition':
      return srd.conditions[term.id];
    case 'enemy':
      return srd.enemies[term.id];
    case 'terrain':
      return srd.terrains[term.id];
  }
}

export const nameOf = (t: CharacterTexts, term: Term): string => entryOf(t, term).name;

export const namesOf = (t: CharacterTexts, terms: readonly Term[]): string =>
  terms.map((term) => nameOf(t, term)).join(', ');

export const summaryOf = (t: CharacterTexts, term: Term): string | undefined =>
  entryOf(t, term).summary;

/** The summary of a feature, spell or item on a sheet: the tables', or the player's own words. */
export function textOf(t: CharacterTexts, line: { term: Term; own?: { text?: string } }): string {
  return line.own?.text ?? summaryOf(t, line.term) ?? '';
}

/** "Ki points" for a pool of points, and otherwise the name of the feature or spell. */
export function resourceNameOf(t: CharacterTexts, term: Term): string {
  return (term.kind === 'feature' && t.srd.resources[term.id]) || nameOf(t, term);
}

import { beforeAll, describe, expect, it } from 'vitest';
import { ITEMS } from '#shared/heroes/srd/equipment/index';
import { SPELL_IDS } from '#shared/heroes/srd/spells/index';
import { loadCharacterTexts } from '#shared/heroes/texts/character/index';
import { TEXTS } from '#shared/texts/index';
import { facetsFor } from './facets';
import { search } from './search';

const spells = SPELL_IDS.map((id) => ({ term: { kind: 'spell', id } }));
const items = Object.keys(ITEMS).map((id) => ({ term: { kind: 'item', id } }));
const found = (entries, query) => search(entries, query).map(({ term }) => term.id);

beforeAll(() => Promise.all(['en', 'ru'].map(loadCharacterTexts)));

describe('a search', () => {
  it.each(['fireball', 'FIREB', 'огненный шар', 'шар огн', 'firebal ', 'fierball'])(
    'for “%s” finds the fireball first',
    (query) => expect(found(spells, query)[0]).toBe('fireball'),
  );

  it('looks inside the words of a name', () => {
    expect(found(items, 'sword').slice(0, 3).sort()).toEqual([
      'greatsword',
      'longsword',
      'shortsword',
    ]);
  });

  it('takes е for ё', () => {
    expect(found(items, 'легкий арбалет')[0]).toBe('crossbow-light');
  });

  it('puts a word of the name before a word of the summary', () => {
    const cold = found(spells, 'cold');
    expect(cold[0]).toBe('cone-of-cold');
    expect(cold).toContain('ray-of-frost');
  });

  it('finds a damage type in the case that Russian names it in', () => {
    expect(found(spells, 'электричество')).toContain('shocking-grasp');
  });

  it('finds only what is on offer, and everything when blank', () => {
    const cantrips = spells.slice(0, 24);
    expect(found(cantrips, 'fireball')).not.toContain('fireball');
    expect(search(cantrips, ' ')).toBe(cantrips);
    expect(found(spells, 'qqqq')).toEqual([]);
  });

  it('follows the new name of the player’s own entry', () => {
    const own = (name) => [{ term: { kind: 'own', id: 'own-1', name } }];
    expect(found(own('Moonblade'), 'moon')).toEqual(['own-1']);
    expect(found(own('Sunblade'), 'moon')).toEqual([]);
  });
});

describe('the filters', () => {
  const facets = (entries) =>
    facetsFor(
      TEXTS.en,
      entries.map(({ term }) => term),
    );
  const labels = (entries) => facets(entries).map(({ label }) => label);

  it('are those that can tell the entries apart', () => {
    expect(labels(spells)).toEqual(['Spell level', 'School', 'Class list', 'Kind of spell']);
    expect(labels(spells.slice(0, 24))).not.toContain('Spell level');
    expect(labels(items)).toEqual(['Kind of item']);
  });

  it('put every item on one shelf', () => {
    const [{ filters }] = facets(items);
    const shelves = items.map(({ term }) => filters.filter(({ passes }) => passes(term)).length);
    expect(new Set(shelves)).toEqual(new Set([1]));
  });
});

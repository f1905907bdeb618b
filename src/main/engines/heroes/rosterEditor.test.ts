import { describe, expect, it } from 'vitest';
import { ok } from '#shared/result';
import { arrange, editHero } from './hero';
import { must, SPECIFICATION_DICE } from './heroes.testing';
import { EMPTY_ROSTER, RosterEditor } from './rosterEditor';
import { buy, totalOf } from './scores';
import { heroesView, rosterView } from './views';

function editorWith(...seeds) {
  const editor = new RosterEditor(EMPTY_ROSTER);
  for (const seed of seeds) must(editor.roll({ method: '4d6', seed }));
  return editor;
}
const seedsIn = (editor, scope = 'roster') => editor.heroesIn(scope).map(({ roll }) => roll.seed);
const party = (seed, size) => ({ method: '4d6', seed, size });

describe('the roster', () => {
  it('takes each roll as the specification’s hero, and selects it', () => {
    const editor = editorWith('a', 'b');
    expect(seedsIn(editor, 'hero')).toEqual(['b']);
    expect(rosterView(editor.roster)[1]).toMatchObject({ race: undefined, class: undefined });
  });

  it('brings a deleted hero back to the same place', () => {
    const editor = editorWith('a', 'b', 'c');
    must(editor.select(1));
    const { name } = editor.roster.heroes[1];
    must(editor.delete());
    expect([seedsIn(editor), seedsIn(editor, 'hero')]).toEqual([['a', 'c'], ['c']]);
    expect(editor.lastChange).toEqual({ kind: 'deletion', name });
    must(editor.delete());
    expect(seedsIn(editor, 'hero')).toEqual(['a']);
    must(editor.undo());
    must(editor.undo());
    expect([seedsIn(editor), seedsIn(editor, 'hero')]).toEqual([['a', 'b', 'c'], ['b']]);
  });

  it('undoes the last 100 changes', () => {
    const editor = editorWith(...Array.from({ length: 103 }, (_, seed) => `${seed}`));
    while (editor.undo().ok);
    expect(seedsIn(editor)).toEqual(['0', '1', '2']);
  });

  it('is left as it was by a refusal', () => {
    const editor = editorWith('a');
    const before = editor.roster;
    const refused = [
      editor.select(1),
      editor.change(arrange),
      editor.enlist(7, 'member'),
      editor.roll({ method: 'dice', seed: 'a', dice: '1 2 3' }),
      editor.setHouseRules('4d6', { minTotal: 108 }),
    ];
    expect(refused.map(({ refusal }) => refusal.code)).toEqual([
      'heroes.noHero',
      'heroes.noClass',
      'heroes.noHero',
      'heroes.diceCount',
      'heroes.rareRules',
    ]);
    expect(editor.roster).toBe(before);
    expect(editorWith().delete().refusal.code).toBe('heroes.noHero');
  });

  it('holds 2,000 heroes', () => {
    const [hero] = editorWith('a').roster.heroes;
    const editor = new RosterEditor({ heroes: Array(1999).fill(hero), houseRules: {} });
    must(editor.roll({ method: 'array', seed: 'a' }));
    expect(editor.roll({ method: 'array', seed: 'a' }).refusal).toEqual({
      code: 'heroes.rosterFull',
      details: { count: 2001, max: 2000 },
    });
  });

  it('gives heroes of the standard array names of their own', () => {
    const editor = editorWith();
    for (const seed of ['a', 'b']) must(editor.roll({ method: 'array', seed }));
    const [one, other] = editor.roster.heroes;
    expect(one.name).not.toEqual(other.name);
  });

  it('re-rolls only the dice, under the house rules', () => {
    const editor = editorWith('a');
    must(editor.change((hero) => editHero(hero, { name: 'Ann', class: 'bard' })));
    must(editor.setHouseRules('4d6', { minTotal: 90 }));
    must(editor.reroll('b'));
    const [hero] = editor.roster.heroes;
    expect(hero).toMatchObject({ name: 'Ann', class: 'bard' });
    expect(totalOf(hero.roll)).toBeGreaterThanOrEqual(90);
    must(editor.roll({ method: 'array', seed: 'a' }));
    expect(editor.reroll('c').refusal.code).toBe('heroes.notSeeded');
  });
});

describe('the party in the roster', () => {
  it('is re-rolled around the locked, and nobody else is touched', () => {
    const editor = editorWith('a');
    must(editor.rollParty(party('p', 3)));
    must(editor.enlist(2, 'locked'));
    must(editor.rollParty(party('q', 4)));
    expect(seedsIn(editor)).toEqual(['a', 'q', 'p/2', 'q/2', 'q/3']);
    must(editor.rollParty(party('r', 2)));
    expect([seedsIn(editor), seedsIn(editor, 'hero')]).toEqual([['a', 'r', 'p/2'], ['r']]);
  });

  it('stays in the roster once disbanded', () => {
    const editor = editorWith();
    must(editor.rollParty(party('p', 2)));
    must(editor.disband());
    must(editor.rollParty(party('q', 1)));
    expect([seedsIn(editor), seedsIn(editor, 'party')]).toEqual([['p', 'p/2', 'q'], ['q']]);
  });

  it('has no thirteenth place', () => {
    const editor = editorWith('a');
    must(editor.rollParty(party('p', 12)));
    expect(editor.enlist(0, 'locked').refusal.code).toBe('heroes.partyFull');
    must(editor.enlist(1, 'locked'));
    must(editor.enlist(2, undefined));
    must(editor.enlist(0, 'locked'));
    expect(
      heroesView(editor)
        .party.filter(({ locked }) => locked)
        .map(({ index }) => index),
    ).toEqual([0, 1]);
  });
});

describe('the view', () => {
  it('places each score on the distribution, whatever the race adds', () => {
    const editor = editorWith();
    must(editor.roll({ method: 'dice', seed: 'a', dice: SPECIFICATION_DICE }));
    must(editor.change((hero) => editHero(hero, { race: 'tiefling' })));
    const { odds, suitedClasses } = heroesView(editor).selected;
    expect(odds.orHigher).toMatchObject({ constitution: 1, charisma: 21 / 1296 });
    expect(suitedClasses).toEqual(['bard', 'paladin', 'warlock']);
  });

  it('gives the house rules’ chance under each method', () => {
    const editor = editorWith();
    must(editor.setHouseRules('4d6', { atLeast: { count: 1, score: 18 } }));
    const { passChances } = heroesView(editor);
    expect(passChances['4d6']).toBeCloseTo(1 - (1275 / 1296) ** 6, 12);
    expect(passChances['3d6']).toBeCloseTo(1 - (215 / 216) ** 6, 12);
  });

  it('says why a bought score can go no further', () => {
    const editor = editorWith();
    must(editor.roll({ method: 'points', seed: 'a' }));
    must(editor.change((hero) => ok({ ...hero, roll: must(buy(hero.roll, 'wisdom', 15)) })));
    expect(heroesView(editor).selected.pointBuy).toMatchObject({
      left: 18,
      whyNot: {
        wisdom: { raise: { code: 'heroes.notForSale' }, lower: undefined },
        strength: { raise: undefined, lower: { code: 'heroes.notForSale' } },
      },
    });
  });
});

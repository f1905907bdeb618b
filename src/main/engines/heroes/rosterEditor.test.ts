import { describe, expect, it } from 'vitest';
import { arrange, buyScore, editHero, giveAnotherName, swapScores } from './hero';
import { must, SPECIFICATION_DICE } from './heroes.testing';
import { EMPTY_ROSTER, RosterEditor } from './rosterEditor';
import { totalOf } from './scores';
import { heroesView, rosterView } from './views';

function editorWith(...seeds) {
  const editor = new RosterEditor(EMPTY_ROSTER);
  for (const seed of seeds) must(editor.roll({ method: '4d6', seed }));
  return editor;
}
const seedsIn = (editor, scope = 'roster') => editor.heroesIn(scope).map(({ roll }) => roll.seed);
const idAt = (editor, row = editor.selected) => editor.roster.heroes[row].id;
const idsIn = (editor) => editor.roster.heroes.map(({ id }) => id);
const selectedSeed = (editor) => [heroesView(editor).selected.sheet.seed];
const party = (seed, size) => ({ method: '4d6', seed, size });

describe('the roster', () => {
  it('takes each roll as the specification’s hero, and selects it', () => {
    const editor = editorWith('a', 'b');
    expect(selectedSeed(editor)).toEqual(['b']);
    expect(rosterView(editor).entries[1]).toMatchObject({ race: undefined, class: undefined });
  });

  it('brings a deleted hero back to the same place', () => {
    const editor = editorWith('a', 'b', 'c');
    must(editor.select(idAt(editor, 1)));
    const { name } = editor.roster.heroes[1];
    must(editor.delete(idAt(editor)));
    expect([seedsIn(editor), selectedSeed(editor)]).toEqual([['a', 'c'], ['c']]);
    expect(editor.lastChange).toEqual({ kind: 'deletion', name });
    must(editor.delete(idAt(editor)));
    expect(selectedSeed(editor)).toEqual(['a']);
    must(editor.undo());
    must(editor.undo());
    expect([seedsIn(editor), selectedSeed(editor)]).toEqual([['a', 'b', 'c'], ['b']]);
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
      editor.select('nobody'),
      editor.change(idAt(editor), arrange),
      editor.enlist('nobody', 'member'),
      editor.roll({ method: 'dice', seed: 'a', dice: '1 2 3' }),
      editor.setHouseRules('4d6', { minTotal: 108 }),
    ];
    expect(refused.map(({ refusal }) => refusal.code)).toEqual([
      'heroes.gone',
      'heroes.noClass',
      'heroes.gone',
      'heroes.diceCount',
      'heroes.rareRules',
    ]);
    expect(editor.roster).toBe(before);
    expect(editor.delete('nobody').refusal.code).toBe('heroes.gone');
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
    must(editor.change(idAt(editor), (hero) => editHero(hero, { name: 'Ann', class: 'bard' })));
    must(editor.setHouseRules('4d6', { minTotal: 90 }));
    must(editor.reroll(idAt(editor), 'b'));
    const [hero] = editor.roster.heroes;
    expect(hero).toMatchObject({ name: 'Ann', class: 'bard' });
    expect(totalOf(hero.roll)).toBeGreaterThanOrEqual(90);
    must(editor.roll({ method: 'array', seed: 'a' }));
    expect(editor.reroll(idAt(editor), 'c').refusal.code).toBe('heroes.notSeeded');
  });
});

describe('a hero’s id', () => {
  it('outlasts edits, new dice, a deletion and undo', () => {
    const editor = editorWith('a', 'b');
    const ids = idsIn(editor);
    must(editor.change(ids[1], (hero) => editHero(hero, { name: 'Ann', race: 'elf' })));
    must(editor.reroll(ids[1], 'c'));
    must(editor.delete(ids[0]));
    expect(idsIn(editor)).toEqual([ids[1]]);
    must(editor.undo());
    expect(idsIn(editor)).toEqual(ids);
  });

  it('is no other hero’s, though they share a seed', () => {
    const editor = editorWith('a', 'a', 'a');
    must(editor.rollParty(party('a', 2)));
    expect(new Set(idsIn(editor)).size).toBe(5);
  });

  it('brings an edit or a deletion to that hero, whoever is selected', () => {
    const editor = editorWith('a', 'b', 'c', 'd');
    const [a, b, c] = idsIn(editor);
    must(editor.select(c));
    must(editor.delete(a));
    must(editor.change(b, (hero) => editHero(hero, { name: 'Ann' })));
    expect(editor.heroesIn({ id: b })).toMatchObject([{ name: 'Ann', roll: { seed: 'b' } }]);
    expect(selectedSeed(editor)).toEqual(['c']);
  });
});

describe('the party in the roster', () => {
  it.each([
    ['renamed', (hero) => editHero(hero, { name: 'Ann' })],
    ['given another name', (hero) => giveAnotherName(hero, 'x')],
    ['given other scores', (hero) => swapScores(hero, 'strength', 'wisdom')],
  ])('leaves in the roster a member who was %s', (_, edit) => {
    const editor = editorWith();
    must(editor.rollParty(party('p', 2)));
    must(editor.change(idAt(editor, 1), edit));
    must(editor.rollParty(party('q', 2)));
    expect([seedsIn(editor), seedsIn(editor, 'party')]).toEqual([
      ['q', 'p/2', 'q/2'],
      ['q', 'q/2'],
    ]);
  });

  it('leaves in the roster whoever the player brought in, but not one merely locked for a while', () => {
    const editor = editorWith('own');
    must(editor.rollParty(party('p', 2)));
    const [own, broughtBack, lockedOnce] = idsIn(editor);
    must(editor.enlist(broughtBack, undefined));
    for (const id of [own, broughtBack, lockedOnce]) {
      must(editor.enlist(id, 'locked'));
      must(editor.enlist(id, 'member'));
    }
    must(editor.rollParty(party('q', 1)));
    expect([seedsIn(editor), seedsIn(editor, 'party')]).toEqual([['own', 'p', 'q'], ['q']]);
  });

  it('is re-rolled around the locked, and nobody else is touched', () => {
    const editor = editorWith('a');
    must(editor.rollParty(party('p', 3)));
    must(editor.enlist(idAt(editor, 2), 'locked'));
    must(editor.rollParty(party('q', 4)));
    expect(seedsIn(editor)).toEqual(['a', 'q', 'p/2', 'q/2', 'q/3']);
    must(editor.rollParty(party('r', 2)));
    expect([seedsIn(editor), selectedSeed(editor)]).toEqual([['a', 'r', 'p/2'], ['r']]);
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
    expect(editor.enlist(idAt(editor, 0), 'locked').refusal.code).toBe('heroes.partyFull');
    must(editor.enlist(idAt(editor, 1), 'locked'));
    must(editor.enlist(idAt(editor, 2), undefined));
    must(editor.enlist(idAt(editor, 0), 'locked'));
    expect(
      heroesView(editor)
        .party.filter(({ locked }) => locked)
        .map(({ id }) => id),
    ).toEqual(idsIn(editor).slice(0, 2));
  });
});

describe('the view', () => {
  it('places each score on the distribution, whatever the race adds', () => {
    const editor = editorWith();
    must(editor.roll({ method: 'dice', seed: 'a', dice: SPECIFICATION_DICE }));
    must(editor.change(idAt(editor), (hero) => editHero(hero, { race: 'tiefling' })));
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
    must(editor.change(idAt(editor), (hero) => buyScore(hero, 'wisdom', 7)));
    expect(heroesView(editor).selected.pointBuy).toMatchObject({
      left: 18,
      whyNot: {
        wisdom: { raise: { code: 'heroes.notForSale' }, lower: undefined },
        strength: { raise: undefined, lower: { code: 'heroes.notForSale' } },
      },
    });
  });
});

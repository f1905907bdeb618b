import { describe, expect, it } from 'vitest';
import { arrange, editHero, newHero } from './hero';
import { must } from './heroes.testing';
import { EMPTY_ROSTER, RosterEditor } from './rosterEditor';
import { basesOf, seededRoll } from './scores';
import { heroesView, rosterView } from './views';

function editorWith(...methods) {
  const editor = new RosterEditor(EMPTY_ROSTER);
  for (const method of methods) must(editor.roll({ method, seed: '42' }));
  return editor;
}

describe('the view', () => {
  it('lists only the party’s members, and tells the locked ones', () => {
    const editor = editorWith('4d6', '4d6', '4d6');
    const ids = editor.roster.heroes.map(({ id }) => id);
    must(editor.enlist(ids[0], 'locked'));
    must(editor.enlist(ids[1], 'member'));
    const { party, selected } = heroesView(editor);
    expect(party.map(({ id, locked }) => [id, locked])).toEqual([
      [ids[0], true],
      [ids[1], false],
    ]);
    expect(selected).toMatchObject({ id: ids[2], inParty: false, pointBuy: undefined });
  });

  it('shows no dice for scores that were not rolled, and suggests three classes', () => {
    const { sheet, suitedClasses } = heroesView(editorWith('array')).selected;
    expect(sheet.abilities.strength).toMatchObject({ dice: [], base: 15 });
    expect(suitedClasses).toHaveLength(3);
  });
});

describe('the view of a long roster', () => {
  const editor = editorWith(...Array(300).fill('array'));
  const ids = editor.roster.heroes.map(({ id }) => id);

  it.each([
    [0, 0],
    [150, 110],
    [299, 220],
  ])('around row %i is the 80 rows from %i', (middleRow, firstRow) => {
    const view = rosterView(editor, middleRow);
    expect(view).toMatchObject({ size: 300, firstRow });
    expect(view.entries.map(({ id }) => id)).toEqual(ids.slice(firstRow, firstRow + 80));
  });

  it('follows the selection, which stops at the ends', () => {
    const after = (rows) => must(editor.moveSelection(rows)) ?? rosterView(editor);
    expect([after(-999), after(100), after(999)]).toMatchObject([
      { selectedRow: 0, firstRow: 0 },
      { selectedRow: 100, firstRow: 60 },
      { selectedRow: 299, firstRow: 220 },
    ]);
  });
});

describe('arranging', () => {
  it('gives the best score to what the class needs most, and makes up no score', () => {
    const hero = must(editHero(newHero(seededRoll('42', '4d6')), { class: 'wizard' }));
    const { roll } = must(arrange(hero));
    expect(roll.throws.intelligence.base).toBe(15);
    expect(basesOf(roll).toSorted()).toEqual(basesOf(hero.roll).toSorted());
  });
});

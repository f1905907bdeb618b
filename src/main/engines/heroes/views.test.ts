import { describe, expect, it } from 'vitest';
import { arrange, editHero, newHero } from './hero';
import { must } from './heroes.testing';
import { EMPTY_ROSTER, RosterEditor } from './rosterEditor';
import { basesOf, seededRoll } from './scores';
import { heroesView } from './views';

function editorWith(...methods) {
  const editor = new RosterEditor(EMPTY_ROSTER);
  for (const method of methods) must(editor.roll({ method, seed: '42' }));
  return editor;
}

describe('the view', () => {
  it('lists only the party’s members, and tells the locked ones', () => {
    const editor = editorWith('4d6', '4d6', '4d6');
    must(editor.enlist(0, 'locked'));
    must(editor.enlist(1, 'member'));
    const { party, selected } = heroesView(editor);
    expect(party.map(({ index, locked }) => [index, locked])).toEqual([
      [0, true],
      [1, false],
    ]);
    expect(selected).toMatchObject({ index: 2, inParty: false, pointBuy: undefined });
  });

  it('shows no dice for scores that were not rolled, and suggests three classes', () => {
    const { sheet, suitedClasses } = heroesView(editorWith('array')).selected;
    expect(sheet.abilities.strength).toMatchObject({ dice: [], base: 15 });
    expect(suitedClasses).toHaveLength(3);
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

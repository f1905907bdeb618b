import { describe, expect, it } from 'vitest';
import { METHODS, PARTY_METHODS } from '#shared/heroes/hero';
import { editHero } from '../hero';
import { must, SPECIFICATION_DICE } from '../heroes.testing';
import { EMPTY_ROSTER, RosterEditor } from '../rosterEditor';
import { isEarned } from '../scores';
import { heroesView, rosterView } from '../views';
import { editCharacter } from './edits';
import { levelUp } from './levelUp';

function withOne(order = {}) {
  const editor = new RosterEditor(EMPTY_ROSTER);
  must(editor.make({ method: '4d6', seed: '42', level: 3, dice: SPECIFICATION_DICE, ...order }));
  return { editor, id: editor.roster.heroes[0].id };
}

describe('a roster', () => {
  it.each(METHODS)('makes a complete character by %s', (method) => {
    const { editor } = withOne({ method, class: 'paladin', level: 6 });
    const { full, sheet, questions } = heroesView(editor).selected;
    expect(full).toMatchObject({ class: 'paladin', level: 6, method, warnings: [] });
    expect(isEarned(editor.roster.heroes[0].roll)).toBe(true);
    expect(questions.map(({ key }) => key)).toContain('sacred-oath');
    expect(rosterView(editor).entries[0].level).toBe(6);
    expect([sheet.hitpoints, sheet.armorClass, sheet.abilities.wisdom.savingThrow]).toEqual(
      [full.hitPoints, full.armorClass, full.abilities.wisdom.save].map(({ value }) => value),
    );
  });

  it.each(PARTY_METHODS)('makes a party by %s, around a member who is locked', (method) => {
    const editor = new RosterEditor(EMPTY_ROSTER);
    const order = { method, seed: '7', size: 12, level: 3 };
    must(editor.rollParty(order));
    must(editor.enlist(editor.roster.heroes[3].id, 'locked'));
    must(editor.rollParty(order));
    const sheets = heroesView(editor).party.map(({ full }) => full);
    expect(new Set(sheets.map(({ name }) => name.en)).size).toBe(12);
    expect(new Set(sheets.map((sheet) => sheet.class)).size).toBe(12);
    expect(sheets.every(({ level, warnings }) => level === 3 && warnings.length === 0)).toBe(true);
  });

  it('says what a change of class took, and undo brings it back', () => {
    const { editor, id } = withOne({ class: 'cleric' });
    const before = editor.roster;
    must(editor.change(id, (hero) => editHero(hero, { class: 'monk' })));
    expect(editor.lastChange.difference.lost).toContainEqual({ kind: 'spell', id: 'bless' });
    must(editor.undo());
    expect(editor.roster).toBe(before);
  });

  it('arranges a character’s new dice for its class', () => {
    const { editor, id } = withOne({ class: 'wizard' });
    must(editor.reroll(id, 'again'));
    const { throws } = editor.roster.heroes[0].roll;
    expect(throws.intelligence.base).toBe(
      Math.max(...Object.values(throws).map(({ base }) => base)),
    );
  });

  it('refuses what does not suit the hero, and changes nothing', () => {
    const { editor, id } = withOne({ level: 20 });
    must(editor.roll({ method: '4d6', seed: 'plain' }));
    const before = editor.roster;
    const plain = before.heroes[1].id;
    const refusals = [
      editor.changeCharacter(id, levelUp),
      editor.complete(plain, 21),
      editor.make({ method: 'array', seed: 's', level: 0 }),
      editor.rollParty({ method: 'array', seed: 's', size: 4, level: 0 }),
      editor.complete(id, 1),
      editor.change(id, (hero) => editHero(hero, { race: null })),
      editor.changeCharacter(plain, (hero) => editCharacter(hero, { kind: 'fillChoices' })),
    ];
    expect(refusals.map(({ refusal }) => refusal.code.replace('heroes.', ''))).toEqual([
      ...Array(4).fill('badLevel'),
      ...['hasLevel', 'needsLineage', 'noLevel'],
    ]);
    expect(editor.roster).toBe(before);
  });
});

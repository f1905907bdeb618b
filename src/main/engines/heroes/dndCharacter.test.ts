import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ABILITIES } from '#shared/heroes/abilities';
import { parseDice, throwOf } from './dice';
import { DndCharacter } from './dndCharacter';
import { SPECIFICATION_DICE, specificationRoll, take } from './heroes.testing';
import { rollsOf } from './rolls';

describe('the specification’s hero', () => {
  it('has six abilities, in order', () => {
    expect(Object.keys(new DndCharacter().generate('a').throws).join(' ')).toBe(
      'strength dexterity constitution intelligence wisdom charisma',
    );
  });

  it('comes out as in the specification’s example', () => {
    expect(new DndCharacter(specificationRoll().throws)).toMatchObject({
      strength: 14,
      dexterity: 11,
      constitution: 3,
      intelligence: 14,
      wisdom: 12,
      charisma: 18,
      hitpoints: 6,
    });
  });

  it.each([
    [[4, 2, 2, 6], 12, 1],
    [[1, 1, 1, 1], 3, 0],
    [[6, 5, 4, 3], 15, 3],
  ])('drops exactly one die of %j, to score %i', (dice, score, dropped) => {
    expect(throwOf(dice)).toEqual({ dice, dropped, base: score });
  });

  it('drops nothing of 3d6', () => {
    expect(throwOf([1, 2, 6])).toEqual({ dice: [1, 2, 6], base: 9 });
  });

  it('rounds a modifier down', () => {
    const scores = Array.from({ length: 16 }, (_, step) => 3 + step);
    expect(scores.map((score) => new DndCharacter().modifier(score))).toEqual([
      -4, -3, -3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3, 4,
    ]);
  });

  it('scores the three highest of four dice, and has 10 hit points + the constitution modifier', () => {
    fc.assert(
      fc.property(fc.string({ minLength: 1 }), (seed) => {
        const character = new DndCharacter().generate(seed);
        for (const ability of ABILITIES) {
          const [, a, b, c, ...more] = character.throws[ability].dice.toSorted();
          expect([character[ability], more]).toEqual([a + b + c, []]);
        }
        expect(character.hitpoints).toBe(5 + (character.constitution >> 1));
      }),
    );
  });

  it('needs no argument to be made or generated', () => {
    const characters = [
      new DndCharacter(),
      new DndCharacter(),
      new DndCharacter().generate(),
      new DndCharacter().generate(),
    ];
    expect(new Set(characters.map(({ throws }) => JSON.stringify(throws))).size).toBe(4);
  });

  it('is rolled once: neither reading a score nor generating another hero changes it', () => {
    const figuresOf = (character) => [...ABILITIES, 'hitpoints'].map((key) => character[key]);
    // With no seed, a second throw of the dice could not come out the same.
    const character = new DndCharacter();
    const first = figuresOf(character);
    expect(figuresOf(character)).toEqual(first);
    expect(figuresOf(character.generate('42'))).toEqual([10, 15, 14, 9, 14, 13, 12]);
    expect(figuresOf(character.generate('42', '3d6'))).toEqual([7, 12, 12, 13, 9, 13, 11]);
    expect(figuresOf(character)).toEqual(first);
  });

  it('gets the same dice from a seed in every release', () => {
    const diceOf = (method) =>
      Object.values(new DndCharacter().generate('42', method).throws)
        .map(({ dice }) => dice.join(''))
        .join(' ');
    expect(diceOf('4d6')).toBe('2144 2663 3652 2432 5632 4452');
    expect(diceOf('3d6')).toBe('214 426 633 652 243 256');
  });

  it('throws fair dice: 600,000 pass a chi-square test', () => {
    const faces = [0, 0, 0, 0, 0, 0];
    for (const { throws } of take(rollsOf('fair', '4d6'), 25_000)) {
      for (const { dice } of Object.values(throws)) for (const die of dice) faces[die - 1]++;
    }
    const chiSquare = faces.reduce((sum, seen) => sum + (seen - 100_000) ** 2 / 100_000, 0);
    // Five degrees of freedom, at the 1% level.
    expect(chiSquare).toBeLessThan(15.09);
  });
});

describe('dice typed in', () => {
  it.each([
    ['commas', SPECIFICATION_DICE.replaceAll(' ', ',')],
    ['spaces', SPECIFICATION_DICE.replaceAll(',', ' ')],
    ['both, and a comma at the end', ` ${SPECIFICATION_DICE.replaceAll(',', ', ')},`],
    [
      'spaces, with two between the fours',
      SPECIFICATION_DICE.replaceAll(' ', '  ').replaceAll(',', ' '),
    ],
    ['commas, with a stray space', SPECIFICATION_DICE.replace('5,3,', '5,3, ')],
    ['spaces, on two lines', SPECIFICATION_DICE.replace('1 2', '1\n2').replaceAll(',', ' ')],
    ['lines and semicolons', SPECIFICATION_DICE.replaceAll(' ', ';\r\n')],
    [
      'no-break spaces and full-width signs',
      SPECIFICATION_DICE.replaceAll(' ', '\u00a0').replace('5,', '５，'),
    ],
  ])('may be separated by %s', (_, text) => {
    expect(parseDice(text)).toEqual({ ok: true, value: specificationRoll() });
  });

  it.each(['0', '7', '12', '-1', '2.5', 'x'])(
    'are refused for a die of %s, naming its place',
    (text) => {
      expect(parseDice(SPECIFICATION_DICE.replace('1', text)).refusal).toEqual({
        code: 'heroes.wrongDie',
        details: { text, place: 3 },
      });
    },
  );

  it.each([
    ['5,3,1 3,2,5,3,6 1,1,1,1 2,1,6,6 3,5,3,4 6,6,6,6', 1, 3],
    ['5,3,1,6, 3,2,5,3,1, 1,1,1, 2,1,6,6, 3,5,3,4, 6,6,6,6', 2, 5],
    ['5 3 1 6  3 2 5 3  1 1 1 1  2 1 6 6  3 5 3  4 6 6 6 6', 5, 3],
    ['5 3 1 6 3 2\n5 3 1 1 1 1\n2 1 6 6 3 5\n3 4 6 6 6 6', 1, 6],
    ['5,3,1;6,3,2;5,3,1;1,1,1;2,1,6;6,3,5;3,4,6;6,6,6', 1, 3],
  ])('are refused as %j, whose groups are not fours', (text, group, count) => {
    expect(parseDice(text).refusal).toEqual({
      code: 'heroes.diceGroups',
      details: { group, count },
    });
  });

  it.each([0, 23, 25])('are refused when there are %i', (count) => {
    expect(parseDice('3 '.repeat(count)).refusal).toEqual({
      code: 'heroes.diceCount',
      details: { count, needed: 24 },
    });
  });
});

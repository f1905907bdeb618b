import { describe, expect, it } from 'vitest';
import { ABILITIES } from '#shared/heroes/abilities';
import { CLASS_IDS } from '#shared/heroes/classes';
import { RACE_IDS } from '#shared/heroes/races';
import { editHero } from '../hero';
import { heroOf, must, rollOf, take } from '../heroes.testing';
import { rollsOf } from '../rolls';
import { seededRoll } from '../scores';
import { sheetOf } from '../sheet';
import { built, edited } from './character.testing';
import { fullSheetOf } from './fold';
import { levelUp } from './levelUp';
import { charactersOf, completeHero, makeCharacter } from './quickBuild';

const LEVELS = Array.from({ length: 20 }, (_, before) => before + 1);

function loose(hero) {
  const { openChoices, warnings, unprepared } = fullSheetOf(hero);
  return [...openChoices, ...warnings, ...(unprepared > 0 ? [{ unprepared }] : [])];
}

describe('the quick build', () => {
  it.for(CLASS_IDS)('leaves nothing open or bent in any %s', { tags: ['slow'] }, (id) => {
    for (const race of RACE_IDS) {
      for (const level of LEVELS) {
        const seed = `${race} ${level}`;
        expect(loose(built({ class: id, race, level, seed })), seed).toEqual([]);
      }
    }
  });

  it.each([[[3, 3, 3, 3, 3, 3]], [[18, 18, 18, 18, 18, 18]], [[16, 12, 9, 4, 3, 3]]])(
    'bends no rule with the scores %j',
    (scores) => {
      for (const id of CLASS_IDS) {
        for (const level of [1, 20]) {
          const hero = makeCharacter(rollOf(scores), { class: id, race: 'human', level });
          expect(loose(hero), `${id} ${level}`).toEqual([]);
          expect(fullSheetOf(hero).hitPoints.value).toBeGreaterThanOrEqual(level);
        }
      }
    },
  );

  it('gives one seed the same character, and draws every class from many', () => {
    const of = (seed) => makeCharacter(seededRoll(seed, '4d6'), { level: 1 });
    expect(of('42')).toEqual(of('42'));
    const classes = Array.from({ length: 100 }, (_, seed) => of(String(seed)).class);
    expect(new Set(classes).size).toBe(CLASS_IDS.length);
  });

  it('puts the best score where the class needs it, and raises that one first', () => {
    const roll = rollOf([8, 10, 12, 13, 14, 16]);
    const wizard = (level) =>
      fullSheetOf(makeCharacter(roll, { class: 'wizard', race: 'half-orc', level }));
    expect([1, 4, 8].map((level) => wizard(level).abilities.intelligence.score.value)).toEqual([
      16, 18, 20,
    ]);
  });

  it('keeps a cleric too weak for chain mail out of it, unless a dwarf', () => {
    const armorOf = (race) =>
      built({ class: 'cleric', race, scores: { strength: 12 } }).character.worn.armor;
    expect([armorOf('human'), armorOf('dwarf')]).toEqual(['scale-mail', 'chain-mail']);
  });

  it('arms a nimble fighter with a rapier, and a small barbarian with nothing heavy', () => {
    const nimble = built({ class: 'fighter', scores: { dexterity: 16 } });
    expect(nimble.character.worn).toMatchObject({ mainHand: 'rapier', shield: 'shield' });
    const { attacks } = fullSheetOf(built({ class: 'barbarian', race: 'gnome' }));
    expect(attacks.filter(({ toHit }) => toHit.disadvantage)).toEqual([]);
  });

  it('gives twelve in a row different names and classes', () => {
    const party = [...charactersOf(take(rollsOf('7', '4d6'), 12), { level: 1, race: 'human' })];
    expect(new Set(party.map(({ name }) => name.en.split(' ')[0])).size).toBe(12);
    expect(new Set(party.map((hero) => hero.class)).size).toBe(12);
  });

  it('completes a hero without moving a score or changing a skill', () => {
    const hero = heroOf([8, 15, 12, 13, 14, 16], {
      race: 'half-elf',
      class: 'fighter',
      name: 'Ann',
    });
    const before = sheetOf(hero);
    const after = fullSheetOf(completeHero(hero, 1));
    expect(after).toMatchObject({ name: 'Ann', race: 'half-elf', class: 'fighter' });
    expect(after.hitPoints.value).toBe(before.hitpoints);
    for (const id of ABILITIES)
      expect(after.abilities[id].score.value).toBe(before.abilities[id].score);
    expect(after.skills.filter(({ training }) => training).map(({ id }) => id)).toEqual(
      expect.arrayContaining(
        before.skills.filter(({ proficient }) => proficient).map(({ id }) => id),
      ),
    );
  });
});

it.for(CLASS_IDS)(
  'a %s stays whole through any race, background or class',
  { tags: ['slow'] },
  (id) => {
    let hero = built({ class: id, level: 12, seed: id });
    const backgrounds = ['acolyte', 'custom', 'acolyte'].map((background) => ({ background }));
    const classes = CLASS_IDS.map((other) => ({ class: other }));
    for (const edit of [...backgrounds, ...RACE_IDS.map((race) => ({ race })), ...classes]) {
      hero = must(editHero(hero, edit));
      // A weaker race may well find the same load too heavy.
      const faults = loose(hero).filter(({ kind }) => kind !== 'overloaded');
      expect(faults, JSON.stringify(edit)).toEqual([]);
    }
  },
);

describe('levelling from 1 to 20 a step at a time', () => {
  it.each(CLASS_IDS)('gives the %s that level 20 gives with those choices', (id) => {
    let stepped = built({ class: id, race: 'tiefling' });
    for (let level = 2; level <= 20; level++) {
      stepped = must(levelUp(stepped));
      expect(loose(stepped), `level ${level}`).toEqual([]);
    }
    const direct = built({ class: id, race: 'tiefling', level: 20 });
    expect(stepped.character.levels).toEqual(direct.character.levels);

    // What is prepared is the day's choice, and not a level's.
    const prepare = (hero, prepared) =>
      (hero.character.prepared ?? []).map((spell) => ({ kind: 'prepare', id: spell, prepared }));
    const alike = edited(direct, ...prepare(direct, false), ...prepare(stepped, true));
    expect(fullSheetOf(alike)).toEqual(fullSheetOf(stepped));
  });
});

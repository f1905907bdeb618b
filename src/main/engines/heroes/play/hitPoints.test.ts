import { describe, expect, test } from 'vitest';
import { built } from '../character/character.testing';
import {
  cast,
  hurt,
  latest,
  left,
  LONG_REST,
  notes,
  played,
  refusalOf,
  seen,
  SHORT_REST,
  suffer,
  use,
  vitals,
} from './play.testing';

const wizard = built({ class: 'wizard', scores: {} });
const fighter = built({ class: 'fighter', scores: {} });
const down = played(fighter, hurt(10));
const deathSave = (face) => ({ kind: 'rollDeathSave', faces: [face] });

describe('damage and healing', () => {
  test('6 hit points and 7 temporary take 4 and leave 6 and 3, and a long rest clears the 3', () => {
    const hit = played(wizard, { kind: 'temporary', amount: 7 }, hurt(4));
    expect(vitals(hit)).toMatchObject({ hitPoints: 6, temporary: 3 });
    expect(vitals(played(hit, SHORT_REST)).temporary).toBe(3);
    expect(vitals(played(hit, LONG_REST))).toMatchObject({ hitPoints: 6, temporary: 0 });
    expect(vitals(played(hit, hurt(5)))).toMatchObject({ hitPoints: 4, temporary: 0 });
  });

  test('temporary hit points never add up: the higher stay', () => {
    const gains = [5, 3, 8].map((amount) => ({ kind: 'temporary', amount }));
    expect(vitals(played(wizard, ...gains.slice(0, 2))).temporary).toBe(5);
    expect(vitals(played(wizard, ...gains)).temporary).toBe(8);
  });

  test('resistance halves, rounding down, before temporary hit points take their share', () => {
    const tiefling = played(built({ class: 'fighter', race: 'tiefling', scores: {} }), {
      kind: 'temporary',
      amount: 2,
    });
    expect(vitals(played(tiefling, hurt(9, { type: 'fire' }))).hitPoints).toBe(8);
    expect(vitals(played(tiefling, hurt(9, { type: 'cold' }))).hitPoints).toBe(3);
    expect(vitals(played(tiefling, hurt(15, { type: 'fire', half: true }))).hitPoints).toBe(9);
  });

  test('an immune hero takes nothing', () => {
    const monk = played(built({ class: 'monk', level: 10 }), hurt(500, { type: 'poison' }));
    expect(notes(monk)).toEqual(['immune']);
    expect(monk.character.play.damage).toBeUndefined();
  });

  test('healing counts up from 0, stops at the maximum, and wipes the death saves', () => {
    const dying = played(fighter, hurt(19), deathSave(3));
    expect(vitals(played(dying, { kind: 'heal', amount: 4 }))).toMatchObject({
      hitPoints: 4,
      status: 'up',
      failures: 0,
    });
    expect(vitals(played(dying, { kind: 'heal', amount: 99 })).hitPoints).toBe(10);
  });

  test('aid raises the maximum and the current, does not add up, and ends with a long rest', () => {
    const aid = { kind: 'raise', amount: 5 };
    const aided = played(fighter, hurt(3), aid, aid);
    expect([vitals(aided).hitPoints, seen(aided).sheet.hitPoints.value]).toEqual([12, 15]);
    expect(vitals(played(aided, hurt(11)))).toMatchObject({ hitPoints: 1, status: 'up' });
    expect(vitals(played(aided, LONG_REST)).hitPoints).toBe(10);
  });
});

describe('at 0 hit points', () => {
  test('damage left over that reaches the maximum kills outright', () => {
    expect(vitals(played(fighter, hurt(19))).status).toBe('dying');
    expect(vitals(played(fighter, hurt(20))).status).toBe('dead');
    expect(vitals(played(down, hurt(10))).status).toBe('dead');
  });

  test('a blow is a failed save, a critical one two, and a stable hero starts dying again', () => {
    expect(vitals(played(down, hurt(1))).failures).toBe(1);
    expect(vitals(played(down, hurt(1, { critical: true }))).failures).toBe(2);
    const stable = played(down, deathSave(10), deathSave(9), deathSave(15), deathSave(19));
    expect(vitals(stable)).toMatchObject({ status: 'stable', failures: 0 });
    expect(vitals(played(stable, hurt(1)))).toMatchObject({
      status: 'dying',
      successes: 0,
      failures: 1,
    });
  });

  test('a 20 brings 1 hit point, and a 1 counts twice', () => {
    expect(vitals(played(down, deathSave(20)))).toMatchObject({ hitPoints: 1, status: 'up' });
    expect(vitals(played(down, deathSave(9), deathSave(1))).status).toBe('dead');
  });

  test('the dying cannot act or rest, and the dead cannot be healed until they are revived', () => {
    expect(refusalOf(down, use('second-wind')).code).toBe('heroes.helpless');
    expect(refusalOf(down, LONG_REST).code).toBe('heroes.dying');
    expect(refusalOf(fighter, deathSave(10)).code).toBe('heroes.notDying');
    const dead = played(fighter, hurt(99));
    expect(refusalOf(dead, { kind: 'heal', amount: 5 }).code).toBe('heroes.dead');
    expect(vitals(played(dead, { kind: 'revive' }))).toMatchObject({ hitPoints: 1, status: 'up' });
  });

  test('a half-orc stays up once, unless killed outright', () => {
    const orc = built({ class: 'fighter', race: 'half-orc', scores: {} });
    expect(vitals(played(orc, hurt(15))).hitPoints).toBe(1);
    expect(vitals(played(orc, hurt(15), hurt(1))).status).toBe('dying');
    expect(vitals(played(orc, hurt(20))).status).toBe('dead');
  });

  test('relentless rage takes a save of 10, and then of 15', () => {
    const raging = played(built({ class: 'barbarian', level: 11, scores: {} }), use('rage'));
    const once = played(raging, hurt(vitals(raging).hitPoints, { faces: [6] }));
    expect(vitals(once).hitPoints).toBe(1);
    expect(vitals(played(once, hurt(1, { faces: [11] }))).hitPoints).toBe(1);
    const fallen = played(once, hurt(1, { faces: [10] }));
    expect([vitals(fallen).status, seen(fallen).effects]).toEqual(['dying', []]);
  });
});

describe('concentration', () => {
  const cleric = played(built({ class: 'cleric', level: 9, scores: {} }), cast('bless', 1));
  const save = (face) => ({ kind: 'rollConcentration', faces: [face] });

  test('each blow calls for a save of 10, or of half its damage', () => {
    const hit = played(cleric, hurt(3), hurt(27));
    expect(seen(hit).concentrationSave).toBe(10);
    const kept = played(hit, save(10));
    expect(seen(kept).concentrationSave).toBe(13);
    expect(vitals(played(kept, save(13))).concentration.id).toBe('bless');
    expect(vitals(played(kept, save(12))).concentration).toBeUndefined();
    expect(refusalOf(cleric, save(10)).code).toBe('heroes.noSaveDue');
  });

  test('it ends with a second such spell, with a stun, and at 0 hit points', () => {
    const second = played(cleric, cast('beacon-of-hope', 3));
    expect(latest(second).notes).toContainEqual({
      kind: 'concentrationEnded',
      of: { kind: 'spell', id: 'bless' },
    });
    expect(vitals(second).concentration.id).toBe('beacon-of-hope');
    expect(vitals(played(cleric, suffer('stunned'))).concentration).toBeUndefined();
    const fallen = played(cleric, hurt(vitals(cleric).hitPoints));
    expect([vitals(fallen).concentration, seen(fallen).concentrationSave]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

describe('rests', () => {
  const hitDie = (face) => ({ kind: 'hitDie', faces: [face] });

  test.each([
    [1, 1],
    [3, 1],
    [8, 4],
  ])('with all hit dice spent at level %i, a long rest brings back %i', (level, back) => {
    const hero = built({ class: 'fighter', level, scores: {} });
    const spent = played(hero, hurt(level), ...Array(level).fill(hitDie(1)));
    expect(refusalOf(played(spent, hurt(1)), hitDie(1)).code).toBe('heroes.noHitDice');
    expect(vitals(played(spent, SHORT_REST)).hitDiceLeft).toBe(0);
    expect(vitals(played(spent, LONG_REST)).hitDiceLeft).toBe(back);
  });

  test('a hit die adds Constitution, never hurts, and is not wasted on the unhurt', () => {
    const [hardy, frail] = [14, 4].map((constitution) =>
      built({ class: 'fighter', scores: { constitution } }),
    );
    expect(vitals(played(hardy, hurt(11), hitDie(5))).hitPoints).toBe(8);
    expect(vitals(played(frail, hurt(3), hitDie(1))).hitPoints).toBe(4);
    expect(refusalOf(hardy, hitDie(5)).code).toBe('heroes.unhurt');
  });

  test('a short rest brings back only what it should, and says what', () => {
    const cleric = built({ class: 'cleric', level: 3 });
    const spent = played(cleric, cast('cure-wounds', 1), use('channel-divinity-turn-undead'));
    const rested = played(spent, SHORT_REST);
    expect([left(spent, 'channel'), left(rested, 'channel'), left(rested, 'slots.1')]).toEqual([
      0, 1, 3,
    ]);
    expect(notes(rested)).toEqual(['regained']);
    expect(latest(played(rested, LONG_REST)).notes).toEqual([
      { kind: 'slotsRegained', level: 1, amount: 1 },
    ]);
  });

  test('exhaustion caps hit points at the halved maximum, and a long rest lifts one level', () => {
    const weary = (level) => ({ kind: 'exhaustion', level });
    expect(vitals(played(fighter, hurt(3), weary(4))).hitPoints).toBe(5);
    expect(vitals(played(fighter, hurt(7), weary(4), weary(0))).hitPoints).toBe(3);
    expect(vitals(played(fighter, weary(4), LONG_REST))).toMatchObject({
      hitPoints: 10,
      exhaustion: 3,
    });
    expect(vitals(played(fighter, weary(6))).status).toBe('dead');
  });
});

import { describe, expect, test } from 'vitest';
import { built, edited, wearing } from '../character/character.testing';
import {
  latest,
  left,
  notes,
  played,
  refusalOf,
  seen,
  SHORT_REST,
  suffer,
  totals,
  use,
} from './play.testing';

const STRONG = { strength: 16, dexterity: 14 };
const fighter = wearing(built({ class: 'fighter', scores: STRONG }), { mainHand: 'greataxe' });
const attack = (id, ...faces) => ({ kind: 'rollAttack', id, faces });
const check = (edge, ...faces) => ({ kind: 'rollCheck', ability: 'strength', edge, faces });
const save = (ability, ...faces) => ({ kind: 'rollSave', ability, faces });

describe('a d20', () => {
  test('advantage takes the higher die, and disadvantage the lower', () => {
    const rolls = [undefined, 'advantage', 'disadvantage'].map(
      (edge) => totals(played(fighter, check(edge, 9, 15, 1)))[0],
    );
    expect(rolls).toEqual([12, 18, 12]);
    expect(totals(played(fighter, check('disadvantage', 15, 4)))).toEqual([7]);
  });

  test('a condition imposes its disadvantage, which any advantage cancels', () => {
    const poisoned = played(fighter, suffer('poisoned'), suffer('frightened'));
    expect(latest(played(poisoned, check(undefined, 15, 4))).rolls[0]).toMatchObject({
      total: 7,
      edge: 'disadvantage',
    });
    expect(totals(played(poisoned, check('advantage', 15, 19)))).toEqual([18]);
    expect(totals(played(poisoned, save('wisdom', 15, 4)))).toEqual([15]);
  });

  test('exhaustion hinders checks from level 1, and saves and attacks from level 3', () => {
    const swayed = (level) => {
      const { sways } = seen(played(fighter, { kind: 'exhaustion', level }));
      return ['skill.arcana', 'initiative', 'save.wisdom', 'toHit.greataxe'].map(
        (id) => id in sways,
      );
    };
    expect(swayed(2)).toEqual([true, true, false, false]);
    expect(swayed(3)).toEqual([true, true, true, true]);
  });

  test('the paralysed fail a Dexterity save whatever the die, and cannot move', () => {
    const held = played(fighter, suffer('paralyzed'), save('dexterity', 20));
    expect([latest(held).rolls[0].outcome, seen(held).sheet.speed.value]).toEqual(['failure', 0]);
  });

  test('a halfling throws one 1 again, and keeps the new die', () => {
    const halfling = built({ class: 'fighter', race: 'halfling', scores: {} });
    expect(totals(played(halfling, check(undefined, 1, 17)))).toEqual([17]);
    expect(totals(played(halfling, check(undefined, 1, 1, 17)))).toEqual([1]);
    expect(totals(played(halfling, check('disadvantage', 1, 12, 17)))).toEqual([12]);
  });

  test('reliable talent lifts a low die to 10, in a proficient skill only', () => {
    const rogue = built({ class: 'rogue', level: 11, scores: {} });
    for (const { id, training, bonus } of seen(rogue).sheet.skills) {
      const [total] = totals(played(rogue, { kind: 'rollSkill', id, faces: [3] }));
      expect(total).toBe(bonus.value + (training ? 10 : 3));
    }
  });

  test('a blessing adds its die to every save, and guidance to one check', () => {
    const helped = played(
      fighter,
      ...['bless', 'guidance'].map((id) => ({ kind: 'effect', id, on: true })),
    );
    expect(totals(played(helped, save('wisdom', 10, 4), save('wisdom', 10, 4)))).toEqual([14]);
    expect(totals(played(helped, check(undefined, 10, 4)))).toEqual([17]);
    expect(totals(played(helped, check(undefined, 10, 4), check(undefined, 10, 4)))).toEqual([13]);
  });

  test('the log keeps the latest 30 rolls', () => {
    const { log } = seen(played(fighter, ...Array(32).fill(save('wisdom'))));
    expect([log.length, log[0].number]).toEqual([30, 32]);
  });

  test('an overridden figure is the one that is rolled', () => {
    const bent = edited(fighter, { kind: 'override', figure: 'save.wisdom', value: 9 });
    expect(totals(played(bent, save('wisdom', 10)))).toEqual([19]);
  });
});

describe('an attack', () => {
  test('a critical hit doubles the dice and not the bonus, and a 1 rolls no damage', () => {
    expect(totals(played(fighter, attack('greataxe', 19, 7, 5)))).toEqual([24, 10]);
    expect(totals(played(fighter, attack('greataxe', 20, 7, 5)))).toEqual([25, 15]);
    expect(totals(played(fighter, attack('greataxe', 1)))).toEqual([6]);
  });

  test('a champion’s 19 is critical, and a half-orc adds one die that is not doubled', () => {
    const orc = wearing(built({ class: 'fighter', race: 'half-orc', level: 3, scores: STRONG }), {
      mainHand: 'greataxe',
    });
    expect(totals(played(orc, attack('greataxe', 19, 7, 5, 11, 12)))).toEqual([24, 26]);
    const made = played(orc, attack('greataxe', 12, 7), {
      kind: 'makeCritical',
      faces: [5, 11, 12],
    });
    expect(totals(made)).toEqual([17, 26]);
    expect(refusalOf(made, { kind: 'makeCritical' }).code).toBe('heroes.noHit');
  });

  test('great weapon fighting throws a 1 or a 2 again, once', () => {
    const style = {
      kind: 'pick',
      level: 1,
      key: 'fighter-fighting-style',
      picks: ['fighter-fighting-style-great-weapon-fighting'],
    };
    const great = wearing(edited(fighter, style), { mainHand: 'greatsword' });
    expect(totals(played(great, attack('greatsword', 10, 2, 1, 3, 6)))).toEqual([15, 7]);
  });

  test('a shot takes an arrow, and an empty quiver is told of', () => {
    const archer = edited(
      fighter,
      { kind: 'item', id: 'longbow', count: 1 },
      { kind: 'item', id: 'arrow', count: 2 },
    );
    const shot = played(archer, attack('longbow'));
    expect(seen(shot).ammunition.longbow).toBe(1);
    expect(notes(played(shot, attack('longbow'), attack('longbow')))).toEqual(['noAmmunition']);
  });

  test('a breath is spent until a rest', () => {
    const breathed = played(
      built({ class: 'fighter', race: 'dragonborn' }),
      attack('breath-weapon', 3, 4),
    );
    expect(totals(breathed)).toEqual([7]);
    expect(refusalOf(breathed, attack('breath-weapon')).code).toBe('heroes.tooFewUses');
  });
});

describe('rage', () => {
  const barbarian = wearing(built({ class: 'barbarian', level: 5, scores: STRONG }), {
    mainHand: 'greataxe',
  });
  const raging = played(edited(barbarian, { kind: 'item', id: 'longbow', count: 1 }), use('rage'));

  test('it adds to blows of Strength, gives advantage on Strength, and halves weapons', () => {
    expect(totals(played(raging, attack('greataxe', 10, 7)))).toEqual([16, 12]);
    expect(totals(played(raging, attack('longbow', 10, 7)))).toEqual([15, 9]);
    expect(totals(played(raging, check(undefined, 4, 15)))).toEqual([18]);
    expect(
      played(raging, { kind: 'damage', amount: 9, type: 'slashing' }).character.play.damage,
    ).toBe(4);
  });

  test('heavy armour spoils it, as blindness does danger sense', () => {
    const plated = wearing(raging, { armor: 'plate-armor', mainHand: 'greataxe' });
    expect(seen(plated).sheet.resistances).toEqual([]);
    expect(totals(played(raging, save('dexterity', 4, 15)))).toEqual([17]);
    expect(totals(played(raging, suffer('blinded'), save('dexterity', 4, 15)))).toEqual([6]);
  });

  test('it is paid for once, and a frenzy that ends with it exhausts', () => {
    expect([left(raging, 'rage'), refusalOf(raging, use('rage')).code]).toEqual([
      2,
      'heroes.alreadyOn',
    ]);
    expect(refusalOf(barbarian, use('frenzy')).code).toBe('heroes.notRaging');
    const rested = seen(played(raging, use('frenzy'), SHORT_REST));
    expect([rested.effects, rested.sheet.vitals.exhaustion]).toEqual([[], 1]);
  });
});

describe('what is added to a hit', () => {
  test('sneak attack goes once with a finesse weapon, and is doubled with the hit', () => {
    const rogue = wearing(built({ class: 'rogue', level: 3, scores: STRONG }), {
      mainHand: 'rapier',
      offHand: 'club',
    });
    const sneak = { kind: 'addToHit', id: 'sneak-attack', faces: [6, 6, 6, 6] };
    const stabbed = played(rogue, attack('rapier', 10, 4), sneak);
    expect(latest(stabbed).damage).toBe(4 + 3 + 12);
    expect(latest(played(rogue, attack('rapier', 20, 4, 4), sneak)).damage).toBe(8 + 3 + 24);
    expect(refusalOf(stabbed, sneak).code).toBe('heroes.noHit');
    expect(seen(played(rogue, attack('club', 10))).riders).toEqual([]);
  });

  test('a smite burns a slot for up to 5d8, and one die more on the undead', () => {
    const paladin = wearing(built({ class: 'paladin', level: 17 }), { mainHand: 'mace' });
    const struck = played(paladin, attack('mace', 10));
    const dice = seen(struck).riders.map(({ dice }) => dice);
    expect(dice.join(' ')).toBe('2d8 3d8 3d8 4d8 4d8 5d8 5d8 6d8 5d8 6d8');
    const smitten = played(struck, {
      kind: 'addToHit',
      id: 'divine-smite',
      slot: 2,
      faces: [8, 8, 8, 8],
    });
    expect(
      latest(smitten)
        .rolls.slice(2)
        .map(({ of, total, damageType }) => [of.id, total, damageType]),
    ).toEqual([
      ['improved-divine-smite', 2, 'radiant'],
      ['divine-smite', 24, 'radiant'],
    ]);
    expect(left(smitten, 'slots.2')).toBe(2);
  });
});

import { describe, expect, test } from 'vitest';
import { built, edited } from '../character/character.testing';
import { must } from '../heroes.testing';
import {
  cast,
  hurt,
  latest,
  left,
  LONG_REST,
  played,
  refusalOf,
  seen,
  SHORT_REST,
  totals,
  use,
  vitals,
} from './play.testing';
import { playTogether } from './together';
import { playView } from './views';

const cleric = built({ class: 'cleric', level: 3, scores: { wisdom: 16 } });
const warlock = built({ class: 'warlock', level: 11, scores: { charisma: 18 } });
const spend = (level, count) => ({ kind: 'spend', id: `slots.${level}`, count });

function knowing(hero, ...ids) {
  const learned = edited(hero, ...ids.map((id) => ({ kind: 'learn', id, learned: true })));
  const prepares = seen(hero).sheet.spellcasting.prepares?.from === 'spellbook';
  return prepares
    ? edited(learned, ...ids.map((id) => ({ kind: 'prepare', id, prepared: true })))
    : learned;
}

describe('casting', () => {
  test('a higher slot is the one spent, and adds its dice', () => {
    const cured = played(cleric, cast('cure-wounds', 2, 5, 6));
    expect([left(cured, 'slots.1'), left(cured, 'slots.2')]).toEqual([4, 1]);
    expect(latest(cured).gift).toEqual({ kind: 'heal', amount: 5 + 6 + 3 + 4 });
    const sources = latest(cured).rolls[0].addends.map(({ from }) => from?.id);
    expect(sources).toEqual([undefined, 'wisdom', 'disciple-of-life']);
  });

  test('a slot that is gone or too low, a false ritual and an unknown spell are refused', () => {
    const drained = played(cleric, spend(2, 2));
    expect(refusalOf(drained, cast('cure-wounds', 2))).toEqual({
      code: 'heroes.noSlot',
      details: { level: 2 },
    });
    for (const way of [1, 'free', 'ritual']) {
      expect(refusalOf(cleric, cast('spiritual-weapon', way)).code).toBe('heroes.cannotCast');
    }
    expect(refusalOf(cleric, cast('wish', 9)).code).toBe('heroes.notOnSheet');
    expect(refusalOf(cleric, spend(1, -1)).code).toBe('heroes.nothingSpent');
  });

  test('a ritual, and a later turn of a spell, spend nothing', () => {
    expect(
      left(played(knowing(cleric, 'detect-magic'), cast('detect-magic', 'ritual')), 'slots.1'),
    ).toBe(4);
    const again = played(cleric, cast('spiritual-weapon', 2), {
      kind: 'rollSpell',
      id: 'spiritual-weapon',
      faces: [10, 8],
    });
    expect([totals(again), left(again, 'slots.2')]).toEqual([[15, 11], 1]);
  });

  test('a spell stays at hand until a rest, unless it is over within the round', () => {
    const lasting = (hero) => seen(hero).lasting.map(({ again }) => again);
    const armed = played(
      knowing(cleric, 'guiding-bolt'),
      cast('spiritual-weapon', 2),
      cast('guiding-bolt', 1),
    );
    expect(lasting(armed)).toEqual(['spiritual-weapon']);
    expect(lasting(played(armed, SHORT_REST))).toEqual([]);
  });

  test('each beam of an eldritch blast hits, misses or is critical by itself', () => {
    const blast = played(warlock, cast('eldritch-blast', 'free', 10, 7, 1, 20, 3, 4));
    expect(totals(blast)).toEqual([18, 11, 9, 28, 11]);
    expect(latest(blast).damage).toBeUndefined();
  });

  test('pact slots are of one level and come back with a short rest, and the arcanum does not', () => {
    const arcanum = seen(warlock).sheet.spells.find(({ level }) => level === 6).term.id;
    const spent = played(
      knowing(warlock, 'hellish-rebuke'),
      cast(arcanum, 'free'),
      cast('hellish-rebuke', 5),
    );
    expect([latest(spent).rolls[0].addends[0].dice.length, left(spent, 'slots.5')]).toEqual([6, 2]);
    const rested = played(spent, SHORT_REST);
    expect(left(rested, 'slots.5')).toBe(3);
    expect(refusalOf(rested, cast(arcanum, 'free')).code).toBe('heroes.tooFewUses');
  });

  test('mage armour and a shield raise armour class, and only the armour outlasts a short rest', () => {
    const wizard = knowing(
      built({ class: 'wizard', scores: { dexterity: 14 } }),
      'mage-armor',
      'shield',
    );
    const armored = played(wizard, cast('mage-armor', 1));
    const shielded = played(armored, latest(armored).gift, cast('shield', 1));
    const after = [armored, shielded, played(shielded, SHORT_REST), played(shielded, LONG_REST)];
    expect(after.map((hero) => seen(hero).sheet.armorClass.value)).toEqual([12, 20, 15, 12]);
  });

  test('supreme healing takes the highest of every die', () => {
    const high = built({ class: 'cleric', level: 17, scores: {} });
    expect(totals(played(high, cast('cure-wounds', 2, 1, 1)))).toEqual([16 + 4]);
  });
});

describe('features that are used', () => {
  test('arcane recovery takes back slots of up to half the level, once a day', () => {
    const spent = played(built({ class: 'wizard', level: 5 }), spend(1, 1), spend(2, 2));
    const recover = (...levels) => ({ kind: 'recoverSlots', id: 'arcane-recovery', levels });
    expect(refusalOf(spent, recover(2, 2)).details).toEqual({ asked: 4, budget: 3 });
    expect(refusalOf(spent, recover(1, 1)).code).toBe('heroes.nothingSpent');
    const recovered = played(spent, recover(1, 2));
    expect([left(recovered, 'slots.1'), left(recovered, 'slots.2')]).toEqual([4, 2]);
    expect(refusalOf(played(recovered, SHORT_REST), recover(2)).code).toBe('heroes.tooFewUses');
  });

  test('a sorcerer turns points into a slot that a long rest takes away, and slots into points', () => {
    const made = played(
      built({ class: 'sorcerer', level: 5 }),
      use('flexible-casting-creating-spell-slots', { amount: 2 }),
    );
    expect([left(made, 'font'), left(made, 'slots.2')]).toEqual([2, 4]);
    expect(left(played(made, LONG_REST), 'slots.2')).toBe(3);
    const burnt = played(made, use('flexible-casting-converting-spell-slot', { amount: 1 }));
    expect([left(burnt, 'font'), left(burnt, 'slots.1')]).toEqual([3, 3]);
  });

  test('second wind heals its user, and lay on hands whomever the player chooses', () => {
    const fighter = played(
      built({ class: 'fighter', level: 2, scores: {} }),
      hurt(15),
      use('second-wind', { faces: [6] }),
    );
    expect([vitals(fighter).hitPoints, latest(fighter).gift]).toEqual([9, undefined]);
    const paladin = played(
      built({ class: 'paladin', level: 2 }),
      use('lay-on-hands', { amount: 7 }),
    );
    expect(latest(paladin).gift).toEqual({ kind: 'heal', amount: 7 });
    expect(refusalOf(paladin, use('lay-on-hands', { amount: 4 })).details).toEqual({
      left: 3,
      needed: 4,
    });
  });

  test('a feature is paid for by the latest form of the one that it draws on', () => {
    const bard = played(
      built({ class: 'bard', level: 10, scores: { charisma: 16 } }),
      use('cutting-words', { faces: [12] }),
    );
    expect([totals(bard), left(bard, 'bardic')]).toEqual([[10], 2]);
  });

  test('a monk of level 20 with no ki finds 4 at initiative', () => {
    const monk = played(built({ class: 'monk', level: 20 }), {
      kind: 'spend',
      id: 'ki',
      count: 19,
    });
    const initiative = { kind: 'rollInitiative' };
    expect(left(played(monk, initiative), 'ki')).toBe(1);
    expect(left(played(monk, use('flurry-of-blows'), initiative), 'ki')).toBe(4);
  });
});

describe('the party', () => {
  const enlisted = (...heroes) =>
    heroes.map((hero, id) => ({ ...hero, id: String(id), party: 'member' }));
  const party = enlisted(cleric, warlock, built({ class: 'rogue' }));
  const all = party.map(({ id }) => id);
  const after = (heroes, ids, action) => must(playTogether(heroes, ids, action, 'seed'));

  test('initiative is rolled for all, and sets their order', () => {
    const rolled = playView(after(party, all, { kind: 'rollInitiative' })).party;
    const order = rolled.map(({ initiative }) => initiative);
    expect(order).toEqual(order.toSorted((one, other) => other - one));
    expect(order).toEqual(rolled.map((member) => member.latest.rolls[0].total));
    const typed = after(after(party, ['2'], { kind: 'initiative', total: 0 }), ['1'], {
      kind: 'initiative',
      total: -1,
    });
    expect(playView(typed).party.map(({ id }) => id)).toEqual(['2', '1', '0']);
  });

  test('a rest for all leaves out the dead, and is refused only if nobody can take it', () => {
    const beaten = after(party, all, hurt(vitals(cleric).hitPoints + 9));
    const rested = after(beaten, all, LONG_REST);
    expect(rested.map((hero) => vitals(hero).status)).toEqual(['dying', 'up', 'dead']);
    expect(rested[1].character.play.damage).toBeUndefined();
    expect(playTogether(beaten, ['2'], LONG_REST, 'seed').refusal.code).toBe('heroes.dead');
  });

  test('a blessing leaves everyone when its caster stops concentrating', () => {
    const casting = after(party, ['0'], cast('bless', 1));
    const blessed = after(casting, all, latest(casting[0]).gift);
    const counts = (heroes) => heroes.map((hero) => seen(hero).effects.length);
    expect(counts(blessed)).toEqual([1, 1, 1]);
    expect(counts(after(blessed, ['0'], { kind: 'endConcentration' }))).toEqual([0, 0, 0]);
  });
});

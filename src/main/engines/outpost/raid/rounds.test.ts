import { describe, expect, test } from 'vitest';
import { undo } from './match';
import { after, attempt, hero, hpAt, scene, unitAt } from './scene.testing';
import { outcomeOf, raidView } from './views';

describe('the raiders’ turn', () => {
  test('a blow down a lane hits the first defender in it', () => {
    const match = scene([hero('fighter', 'b2'), hero('bard', 'b1')], ['zombie b']);
    expect(hpAt(after(match, 'end'), 'b2', 'b1')).toEqual([6, 12]);
  });

  test('with nobody in the lane it burns a field, and the second field ends the raid', () => {
    const match = after(scene([hero('fighter', 'a2')], ['zombie c']), 'end');
    expect([match.raid.burnt, match.raid.ending]).toEqual([[0, 0, 1], undefined]);
    expect(outcomeOf(after(match, 'end'))).toMatchObject({
      ending: 'burnt',
      stars: 0,
      burnt: [
        { lane: 2, field: 0, by: 2, round: 1 },
        { lane: 2, field: 1, by: 2, round: 2 },
      ],
    });
  });

  test('an intent is aimed at a place: a shot can be dodged, or taken by another', () => {
    const match = scene([hero('bard', 'b1'), hero('fighter', 'b2')], ['archer b']);
    expect(hpAt(after(match, 'move 1 a1', 'end'), 'a1', 'b2')).toEqual([12, 12]);
    expect(unitAt(after(match, 'move 2 b1', 'end'), 'b1')).toMatchObject({ hp: 7, kit: { id: 2 } });
  });

  test('a torchbearer seeks an empty back place, and throws over the front', () => {
    const squad = [hero('bard', 'a1'), hero('druid', 'b1'), hero('fighter', 'c2')];
    const match = after(scene(squad, ['torchbearer a']), 'end');
    expect([match.raid.burnt, hpAt(match, 'c2')]).toEqual([[0, 0, 1], [12]]);
  });

  test('a shaman’s privilege is already in the figure that is shown', () => {
    const match = scene([hero('fighter', 'b2')], ['zombie b', 'shaman b']);
    expect(raidView(match).forecast.intents).toMatchObject([
      { deed: 'buff' },
      { deed: 'strike', damage: 9, hits: [{ unit: 1, amount: 9 }] },
    ]);
  });

  test('disease halves the next blow, and only that one', () => {
    const match = after(scene([hero('fighter', 'b2')], ['necromancer b']), 'end', 'attack 1 b4');
    expect(hpAt(match, 'b4')).toEqual([7]);
    expect(unitAt(match, 'b2').isDiseased).toBe(false);
  });

  test('a skeleton gets up once, without its blow', () => {
    const match = scene([hero('paladin', 'b2')], ['skeleton b'], { fields: [[], [{}], []] });
    const risen = after(match, 'ability 1 b3', 'end');
    expect(hpAt(risen, 'b2', 'b3')).toEqual([12, 2]);
    expect(after(risen, 'attack 1 b3').raid.ending).toBe('beaten');
  });

  test('the lich raises the outpost’s own dead first', () => {
    const graves = [hero('bard', 'a1').who];
    const match = scene([hero('fighter', 'b2', { hp: 60 })], ['lich b'], {
      graves,
      fields: [[], [{}], []],
    });
    const called = after(match, 'end', 'end', 'end').raid.cast.slice(2);
    expect(called.map(({ who }) => [who.raider, who.risen?.name])).toEqual([
      ['revenant', 'bard'],
      ['skeleton', undefined],
    ]);
  });

  test('reinforcements show one round ahead, and no sooner', () => {
    const match = scene([hero('fighter', 'b2')], ['zombie b', 'archer a 2', 'goblin c 3']);
    expect(raidView(match)).toMatchObject({ incoming: [{ raider: 'archer', lane: 0 }], later: 1 });
  });
});

describe('the end', () => {
  const waitOut = (raiders) =>
    outcomeOf(after(scene([hero('fighter', 'b2', { hp: 99 })], raiders), ...Array(5).fill('end')));

  test('one raider may get away, but not two, and no chief', () => {
    expect(waitOut(['zombie b'])).toMatchObject({ ending: 'held', stars: 2, gotAway: [2] });
    expect(waitOut(['zombie b', 'zombie b']).ending).toBe('plundered');
    expect(waitOut(['vampire b']).ending).toBe('chiefLeft');
  });

  describe('of a decisive raid', () => {
    const decisive = (might, raiders) =>
      scene([hero('fighter', 'b2', { hp: 99, might })], ['warlord b', ...raiders], {
        chief: 'warlord',
        isDecisive: true,
      });

    test('comes when the chief falls, and nobody counts as having got away', () => {
      const match = after(decisive(99, ['zombie a', 'zombie c', 'goblin a 2']), 'ability 1 b2');
      expect(outcomeOf(match)).toMatchObject({ ending: 'routed', isWon: true, gotAway: [] });
    });

    test('does not come with the second field', () => {
      const match = after(decisive(1, ['zombie a', 'zombie c']), 'end');
      expect(raidView(match)).toMatchObject({ round: 2, losses: 2, outcome: undefined });
      expect(outcomeOf(after(match, ...Array(4).fill('end'))).ending).toBe('chiefLeft');
    });

    test('is put off by each other raider, who softens the hits on the chief', () => {
      const dealt = (raiders) => {
        const { hp, kit } = unitAt(after(decisive(1, raiders), 'attack 1 b3'), 'b3');
        return kit.hp - hp;
      };
      expect([[], ['zombie a', 'zombie c']].map(dealt)).toEqual([3, 1]);
    });
  });

  test('the losses are counted, and foretold with those who would get away', () => {
    const start = scene([hero('fighter', 'b2', { hp: 99 })], ['zombie b', 'zombie a 4']);
    const losses = (rounds) => {
      const view = raidView(after(start, ...Array(rounds).fill('end')));
      return [view.losses, view.forecast.losses];
    };
    expect([2, 3, 4].map(losses)).toEqual([
      [0, 0],
      [0, 1],
      [1, 4],
    ]);
  });

  test('a retreat costs two fields and nothing else', () => {
    const outcome = outcomeOf(after(scene([hero('bard', 'b1')], ['brute b']), 'retreat'));
    expect(outcome).toMatchObject({ ending: 'retreated', fallen: [], gotAway: [] });
    expect(outcome.burnt).toHaveLength(2);
  });

  test('says who fell, when and to whom', () => {
    const outcome = outcomeOf(after(scene([hero('bard', 'b1')], ['zombie b']), 'end', 'end'));
    expect(outcome).toMatchObject({ ending: 'overrun', fallen: [{ unit: 1, by: 2, round: 2 }] });
  });
});

describe('orders', () => {
  const match = scene(
    [hero('fighter', 'b2'), hero('monk', 'a1'), hero('ranger', 'c1')],
    ['zombie b', 'hunter b'],
  );

  test.each([
    ['charge', 'unknownCommand'],
    ['attack 1 d9', 'unknownPlace'],
    ['attack b3', 'malformedOrder'],
    ['attack 4 b2', 'noDefender'],
    ['attack 1 b4', 'badTarget'],
    ['attack 2 b3', 'badTarget'],
    ['move 1 b3', 'badMove'],
    ['ability 2 b3', 'badSecondPlace'],
    ['attack 1 b3 b4', 'badSecondPlace'],
  ])('“%s” is refused as %s', (line, code) => {
    expect(attempt(match, line).refusal.code).toBe(`outpost.${code}`);
  });

  test('a unit has one order a round, and its ability rests for two rounds', () => {
    const used = after(match, 'ability 3 b3');
    expect(attempt(used, 'move 3 c2').refusal.code).toBe('outpost.hasActed');
    expect(attempt(after(used, 'end'), 'ability 3 b3').refusal.details).toEqual({
      unit: 3,
      rounds: 2,
    });
  });

  test('an order can be taken back until the round ends', () => {
    expect(undo(after(match, 'attack 1 b3')).value.raid).toEqual(match.raid);
    expect(undo(after(match, 'attack 1 b3', 'end')).refusal.code).toBe('outpost.nothingToUndo');
  });
});

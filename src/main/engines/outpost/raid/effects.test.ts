import { expect, test } from 'vitest';
import { after, attempt, hero, hpAt, scene, unitAt } from './scene.testing';

const intents = (match) => match.raid.places.filter((unit) => unit?.intent).length;

test('a barbarian hits the whole front row, and pays for it but never with the last point', () => {
  const match = scene([hero('barbarian', 'b2', { hp: 2 })], ['zombie a', 'zombie c', 'hunter c']);
  expect(hpAt(after(match, 'ability 1 a3'), 'a3', 'c3', 'c4', 'b2')).toEqual([8, 8, 4, 1]);
});

test('a bard gives back an ability, half as strong again', () => {
  const match = scene([hero('paladin', 'b2'), hero('bard', 'b1')], ['brute b', 'zombie b 2'], {
    fields: [[], [{}], []],
  });
  const smitten = after(match, 'ability 1 b3', 'ability 2 b2', 'end', 'ability 1 b3');
  expect(smitten.log.findLast(({ kind }) => kind === 'hit')).toMatchObject({ amount: 9, hp: 0 });
});

test('a cleric heals the hurt and burns the undead, but not orcs', () => {
  const squad = [hero('cleric', 'b1'), hero('fighter', 'b2')];
  const undead = scene(squad, ['zombie b', 'necromancer b']);
  expect(hpAt(after(undead, 'ability 1 b3'), 'b3', 'b4')).toEqual([6, 4]);
  expect(hpAt(after(undead, 'end', 'ability 1 b2'), 'b2', 'b1')).toEqual([8, 12]);
  expect(attempt(scene(squad, ['shaman b']), 'ability 1 b4').ok).toBe(false);
});

test('a druid stops a lane and its crop gains a day; a sorcerer’s crop loses one', () => {
  const match = scene(
    [hero('druid', 'a1'), hero('sorcerer', 'b1')],
    ['zombie a', 'hunter a', 'hunter b'],
  );
  const done = after(match, 'ability 1 a3', 'ability 2 b4');
  expect([intents(done), done.raid.growth]).toEqual([0, [1, -1, 0]]);
});

test('a fighter on guard takes a neighbour’s blow, less his might', () => {
  const match = scene([hero('fighter', 'b2'), hero('rogue', 'a2')], ['zombie a']);
  expect(hpAt(after(match, 'ability 1 b2', 'end'), 'b2', 'a2')).toEqual([9, 12]);
});

test('a monk shoves a raider and its intent sideways', () => {
  const match = scene([hero('monk', 'b2')], ['zombie a']);
  const shoved = after(match, 'ability 1 a3 b3', 'end');
  expect([hpAt(shoved, 'b2', 'b3'), shoved.raid.burnt]).toEqual([
    [6, 7],
    [0, 0, 0],
  ]);
});

test('a paladin shields the neighbours only with a kill', () => {
  const match = scene([hero('paladin', 'b2'), hero('bard', 'b1')], ['zombie a', 'hunter b']);
  const shields = ['a3', 'b4'].map(
    (place) => unitAt(after(match, `ability 1 ${place}`), 'b1').shield,
  );
  expect(shields).toEqual([0, 2]);
});

test('a ranger’s mark helps only the hits that come after it', () => {
  const match = scene([hero('ranger', 'b1'), hero('fighter', 'b2')], ['zombie b']);
  expect(hpAt(after(match, 'ability 1 b3', 'attack 2 b3'), 'b3')).toEqual([3]);
  expect(hpAt(after(match, 'attack 2 b3', 'ability 1 b3'), 'b3')).toEqual([5]);
});

test('a rogue strikes twice at one who is winding up', () => {
  const match = scene([hero('rogue', 'a2')], ['brute b', 'necromancer c']);
  expect([
    hpAt(after(match, 'ability 1 b3'), 'b3'),
    hpAt(after(match, 'ability 1 c4'), 'c4'),
  ]).toEqual([[4], [4]]);
});

test('a warlock’s turned blow can fell a raider before that one acts', () => {
  const match = scene([hero('warlock', 'b1')], ['zombie a', 'wisp c']);
  const turned = after(match, 'ability 1 a3 c4', 'end');
  expect([hpAt(turned, 'b1', 'c4'), turned.raid.burnt]).toEqual([
    [10, undefined],
    [0, 0, 0],
  ]);
});

test('a wizard’s sleep lasts two rounds, and takes nobody too strong', () => {
  const match = scene([hero('wizard', 'b1')], ['zombie b', 'vampire c']);
  expect(attempt(match, 'ability 1 c3').ok).toBe(false);
  const asleep = after(scene([hero('wizard', 'b1')], ['zombie b']), 'ability 1 b3');
  expect([asleep, after(asleep, 'end'), after(asleep, 'end', 'end')].map(intents)).toEqual([
    0, 0, 1,
  ]);
});

test('perks add to figures, and act on their triggers', () => {
  const perks = ['stout', 'bulwark', 'riposte', 'eager'];
  const match = scene([hero('fighter', 'b2', { perks })], ['zombie b']);
  expect(hpAt(after(match, 'attack 1 b3', 'end'), 'b2', 'b3')).toEqual([12 + 2 - 5, 11 - 5 - 2]);
});

test('two who strike back do not trade blows for ever', () => {
  const match = scene([hero('bard', 'b1', { perks: ['rebuke'] })], ['zombie b'], {
    raiderPerks: ['embers'],
  });
  expect(hpAt(after(match, 'attack 1 b3'), 'b1', 'b3')).toEqual([11, 8]);
});

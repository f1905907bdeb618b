import { expect, test } from 'vitest';
import { Narrator } from '#shared/battle/narrator';
import { TEXTS } from '#shared/texts/index';
import { hintFor } from './hint';
import { squads, stage } from './scene.testing';

function words({ battle, unit }, id, { stands = false, language = 'en' } = {}) {
  const units = battle.units.map(({ info }) => info);
  return new Narrator(TEXTS[language], units).reason(hintFor(battle, unit(id), stands));
}

test('a hint to strike names the target’s damage and what HP it has left', () => {
  const scene = stage();
  scene.play('light-warrior-1', 'sword', 'dark-warrior-3');
  expect(words(scene, 'light-archer-1')).toMatch(/^Strike goblin.3: 20 damage a round on 85 HP/);
  expect(words(scene, 'light-archer-1', { language: 'ru' })).toMatch(/^Гоблин.3 наносит 20 .* 85/);
});

test('a caster is dangerous by its spells', () => {
  const scene = stage('elves', 'orcs', { ...squads({ orcs: [1, 1, 1] }), 'orcs.warrior.hp': 1000 });
  expect(words(scene, 'light-warrior-1')).toMatch('the shaman: spells worth 10 damage a round');
});

test('one unit spares its blow for another enemy, but an order for all takes the kill', () => {
  const scene = stage('elves', 'orcs', { ...squads({ elves: [0, 1, 2] }), 'orcs.warrior.hp': 20 });
  scene.play('light-warrior-1', 'sword', 'dark-warrior-1');
  expect(words(scene, 'light-warrior-2')).toMatch(/can finish goblin.1 .* blow on goblin.2/);
  expect(words(scene, 'light-warrior-2', { stands: true })).toMatch(/kills goblin.1, .* 20 HP/);
});

test('a spell is weighed against the attack that the caster has, if it has one', () => {
  expect(words(stage('humans'), 'light-mage-1')).toMatch(
    /^A buff adds 9 to the next blow of human warrior.1; an attack would deal 4\.$/,
  );
  expect(words(stage('humans'), 'dark-mage-1')).toMatch(/adds 10 to the next blow of goblin.1\.$/);
  expect(words(stage('humans', 'undead'), 'dark-mage-1')).toMatch('A disease takes 9 off');
});

test('the last enemy needs no more reason', () => {
  const scene = stage('elves', 'orcs', squads({ orcs: [1, 0, 0] }));
  expect(words(scene, 'light-warrior-1')).toBe('Only the shaman is left.');
});

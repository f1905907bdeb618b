import { expect, test } from 'vitest';
import { appearanceOf } from './appearance';

const heroWith = (character, race = 'human') => ({
  id: 'abc',
  race,
  character: { levels: [{}], worn: {}, ...character },
});

test('a hero appears in what is worn and wielded', () => {
  const worn = { armor: 'chain-mail', shield: 'shield', mainHand: 'mace' };
  expect(appearanceOf(heroWith({ worn })).gear).toEqual({
    armor: 'chain-mail',
    hasShield: true,
    mainHand: 'mace',
  });
});

test("the player's own armour and weapon appear as the nearest from the tables", () => {
  const ownItems = [
    { id: 'own-1', armor: { kind: 'heavy' } },
    {
      id: 'own-2',
      weapon: { kind: 'melee', damageType: 'bludgeoning', properties: ['two-handed'] },
    },
  ];
  const hero = heroWith({ ownItems, worn: { armor: 'own-1', mainHand: 'own-2' } });
  expect(appearanceOf(hero).gear).toMatchObject({ armor: 'plate-armor', mainHand: 'maul' });
});

test("a dragonborn has the ancestor's scales", () => {
  const levels = [{ picks: { ancestry: ['draconic-ancestry-silver'] } }];
  expect(appearanceOf(heroWith({ levels }, 'dragonborn')).dragon).toBe('silver');
});

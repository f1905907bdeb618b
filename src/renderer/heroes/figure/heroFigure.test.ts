import { expect, test } from 'vitest';
import { CLASS_IDS } from '#shared/heroes/classes';
import { LOOK_OPTIONS } from '#shared/heroes/look';
import { RACE_IDS } from '#shared/heroes/races';
import { ARMOR, WEAPONS } from '#shared/heroes/srd/equipment/index';
import { STANDING_BOX } from '../../art/figure/draw';
import { pictureOf, pointsOutside } from '../../art/figure/figure.testing';
import { heroFigure } from './heroFigure';

const figure = (appearance) => heroFigure({ id: 'seed', ...appearance });

function expectAllToDiffer(appearances) {
  const pictures = appearances.map((appearance) => pictureOf(figure(appearance)));
  expect(new Set(pictures).size).toBe(appearances.length);
}

test('every class looks different, and so does a hero with none', () => {
  expectAllToDiffer([undefined, ...CLASS_IDS].map((id) => ({ class: id })));
});

test('every race looks different, apart from a subrace', () => {
  const races = RACE_IDS.filter((id) => !/^(hill|high|lightfoot|rock)-/.test(id));
  expectAllToDiffer(races.map((race) => ({ race })));
});

test('every weapon and every armour looks different', () => {
  const armors = Object.keys(ARMOR).filter((id) => id !== 'shield');
  const gears = [
    {},
    { hasShield: true },
    { offHand: 'dagger' },
    ...Object.keys(WEAPONS).map((mainHand) => ({ mainHand })),
    ...armors.map((armor) => ({ armor })),
  ];
  expectAllToDiffer(gears.map((gear) => ({ class: 'fighter', gear })));
});

test.each(Object.entries(LOOK_OPTIONS))('every choice of %s shows', (slot, options) => {
  const hat = slot === 'hat' ? {} : { hat: 'off' };
  const looks = options.map((option) => ({ hairstyle: 'long', ...hat, [slot]: option }));
  expectAllToDiffer(looks.map((look) => ({ class: 'wizard', look })));
});

test.each(RACE_IDS)('a %s of any class fits the picture', (race) => {
  for (const id of CLASS_IDS) {
    expect(pointsOutside(STANDING_BOX, figure({ race, class: id })), id).toEqual([]);
  }
});

test('a hero with a level carries only what is equipped', () => {
  expect(figure({ class: 'paladin' })).toMatchObject({ outfit: 'plate', shield: 'heater' });
  expect(figure({ class: 'paladin', gear: {} })).toMatchObject({
    outfit: 'tunic',
    weapon: undefined,
    shield: undefined,
  });
});

test('a hero keeps the same face in another class', () => {
  const { skin, hair, hairstyle, eyes } = figure({ class: 'bard' });
  expect(figure({ class: 'monk' })).toMatchObject({ skin, hair, hairstyle, eyes });
});

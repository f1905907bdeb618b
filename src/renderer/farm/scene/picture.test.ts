import { expect, test } from 'vitest';
import { SEASONS } from '#shared/farm/calendar';
import { ALL_ITEMS } from '#shared/farm/catalog';
import { HAPPENINGS } from '#shared/farm/homestead/happenings';
import { SOILS } from '#shared/farm/homestead/tables';
import { WEATHER } from '#shared/farm/homestead/weather';
import { pictureOf } from '../../art/farm/pictures';
import { Layout } from './layout';
import { lifeOf, settingOf } from './picture';

const plot = (more) => ({ id: 'a', name: '', x: 0, y: 0, ...more });

function spritesOf(more, now) {
  const farm = { season: 'spring', plots: [plot()], yard: [], ...more };
  const layout = new Layout(farm, { width: 1000, height: 600 });
  const groups = lifeOf(farm, layout, { life: 0, marks: {}, ...now });
  return [...settingOf(farm, layout), ...groups.flatMap(({ sprites }) => sprites)];
}

const lookOf = (more, now) =>
  spritesOf(more, now)
    .map(({ drawing }) => drawing.key)
    .join();
const expectAllToDiffer = (looks) => expect(new Set(looks).size).toBe(looks.length);

test('all that the game names has a picture for a card', () => {
  const ids = [
    ...ALL_ITEMS.thing,
    ...ALL_ITEMS.good,
    ...SEASONS,
    ...Object.keys({ ...WEATHER, ...HAPPENINGS }),
  ];
  for (const id of ids) expect(pictureOf(id).art, id).not.toHaveLength(0);
});

test('every thing, soil, season and weather looks like no other on the land', () => {
  expectAllToDiffer(ALL_ITEMS.thing.map((thing) => lookOf({ plots: [plot({ thing })] })));
  expectAllToDiffer(SOILS.map((soil) => lookOf({ plots: [plot({ soil })] })));
  expectAllToDiffer(SEASONS.map((season) => lookOf({ season })));
  expectAllToDiffer(Object.keys(WEATHER).map((weather) => lookOf({ weather })));
});

test('a pen shows its head count, up to as many as fit', () => {
  const hens = (count) =>
    lookOf({ plots: [plot({ thing: 'chicken', count })] }).match(/animal:chicken/g).length;
  expect([1, 2, 3, 400, undefined].map(hens)).toEqual([1, 2, 3, 3, 3]);
});

test.each([false, true])('a ghost is seen through, on land for sale too: %s', (isForSale) => {
  const sprites = spritesOf({ plots: [plot({ isForSale })] }, { marks: { a: { ghost: 'well' } } });
  expect(sprites.find(({ drawing }) => drawing.key.includes('well')).alpha).toBeLessThan(1);
});

test('idle motion ends as it starts, so that it can rest and repeat', () => {
  const plots = ['cow', 'wheat', 'bakery'].map((thing, x) =>
    plot({ id: thing, x, thing, isBusy: true }),
  );
  const at = (life) =>
    spritesOf({ plots }, { life }).map(({ x, y }) => [x.toFixed(1), y.toFixed(1)]);
  expect(at(1)).toEqual(at(0));
  expect(at(0.4)).not.toEqual(at(0));
});

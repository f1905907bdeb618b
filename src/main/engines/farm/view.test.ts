import { expect, test } from 'vitest';
import { classic, NEXT, play, seasons } from './games.testing';
import { farmView } from './view';

const offer = (game, id, shop = 1) =>
  farmView(game, { shop, barn: 'max' }).offers.find((o) => o.id === id);

test('the shop gives profit a day, profit for the land, and days to pay back', () => {
  expect(offer(classic(), 'duck', 5)).toMatchObject({
    cost: 425,
    profit: 47,
    profitPerLand: 4.7,
    paybackDays: 10,
  });
});

test('Max is the most that money, land and the limits allow', () => {
  const most = (state, id) => offer(classic(state), id, 'max').count;
  expect([most({ money: 149 }, 'chicken'), most({}, 'duck'), most({}, 'chicken')]).toEqual([
    2, 10, 15,
  ]);
});

test('in Seasons the shop’s figure is what selling daily really brings', () => {
  const promised = offer(seasons({ seed: 'a' }), 'chicken', 15).profit;
  const earned = Array.from({ length: 30 }, (_, seed) => {
    const game = seasons({ seed: String(seed), animals: { chicken: 15 } });
    // Sales are wiped each day, so that the level, and with it the market, stays as it was.
    for (let day = 1; day < 20; day++) {
      play(game, NEXT, { type: 'sell' });
      game.load({ ...game.farm.toState(), sales: 0 });
    }
    return play(game, NEXT).coins + play(game, { type: 'sell' }).coins;
  });
  expect(earned.reduce((a, b) => a + b) / earned.length / promised).toBeCloseTo(1, 1);
});

test('a flooded product never pays back', () => {
  const game = seasons({ day: 29, crops: { wheat: 130 }, improvements: ['estate'] });
  expect(offer(game, 'wheat').profit).toBeLessThan(0);
  expect(offer(game, 'wheat').paybackDays).toBeUndefined();
});

test('a workshop names the inputs that the farm does not make', () => {
  expect(farmView(seasons({ crops: { wheat: 9 } })).workshops[0].lacking).toEqual(['egg']);
});

test('the takings shown for Sell all are what it brings', () => {
  const game = seasons({ stock: { egg: 77, grain: 31 } });
  expect(farmView(game).barn.takings).toBe(play(game, { type: 'sell' }).coins);
});

test('a new player is led to buy, to pass a day and to sell', () => {
  const game = seasons({ money: 50 });
  const steps = [{ type: 'buy', id: 'chicken', count: 1 }, NEXT, { type: 'sell' }, NEXT].map(
    (command) => {
      const { firstStep } = farmView(game);
      play(game, command);
      return firstStep;
    },
  );
  expect(steps).toEqual(['buy', 'next', 'sell', undefined]);
});

test.each([
  ['has reached a level', { sales: 400 }],
  ['has failed', { money: 0 }],
])('a farm that %s is not led', (_, state) => {
  expect(farmView(seasons(state)).firstStep).toBeUndefined();
});

test('a standing order’s sale ends the lead too', () => {
  const game = seasons({ crops: { carrot: 1 }, standing: { prices: { carrots: 0 } } });
  play(game, NEXT);
  expect(farmView(game).firstStep).toBeUndefined();
});

test('the head of the farm gives its money, land, upkeep and level', () => {
  const view = farmView(classic({ sales: 500, animals: { duck: 3 }, crops: { wheat: 5 } }));
  expect(view).toMatchObject({
    money: 1000,
    land: 20,
    freeLand: 9,
    upkeep: 10.8,
    level: 2,
    levelSales: { from: 400, to: 1500 },
    headcount: { animal: { count: 3, limit: 25 }, crop: { count: 5, limit: 40 } },
    workshops: [],
    failed: false,
    yearEnded: false,
  });
});

test('those already owned count against the limit', () => {
  const game = classic({ animals: { chicken: 12 } });
  expect(offer(game, 'chicken', 'max').count).toBe(3);
  expect(offer(game, 'chicken', 4).whyNot.details).toEqual({ animals: 1 });
});

test('an offer gives the land in use, and what removing would return', () => {
  const game = classic({ animals: { duck: 3 } });
  expect(offer(game, 'duck', 2)).toMatchObject({ land: 6, removal: { count: 2, refund: 85 } });
  expect([5, 'max'].map((shop) => offer(game, 'duck', shop).removal.count)).toEqual([3, 3]);
});

test('the barn prices the chosen quantity of each good, or as much of it as there is', () => {
  const game = classic({ stock: { egg: 8, grain: 2 } });
  const sales = (barn) => farmView(game, { shop: 1, barn }).barn.goods.map(({ sale }) => sale);
  expect(sales(5)).toEqual([
    { count: 5, takings: 15 },
    { count: 2, takings: 3 },
  ]);
  expect(sales('max')[0]).toEqual({ count: 8, takings: 24 });
});

test('the barn lists what is in stock or is being made, and what is set aside', () => {
  const bakery = { size: 1, paused: false, batches: 0, daysLeft: 0 };
  const { barn } = farmView(
    seasons({ stock: { egg: 10 }, crops: { carrot: 1 }, workshops: { bakery } }),
  );
  expect(barn.goods.map(({ id, count, kept, whyNot }) => [id, count, kept, whyNot?.code])).toEqual([
    ['egg', 10, 4, undefined],
    ['carrots', 0, 0, 'farm.tooFew'],
    ['bread', 0, 0, 'farm.tooFew'],
  ]);
  expect(barn).toMatchObject({
    total: 10,
    surplus: { units: 6 },
    capacity: 250,
    extension: { capacity: 500, cost: 200 },
  });
});

test('Classic’s barn has no size, and its prices are the usual ones', () => {
  expect(farmView(classic({ stock: { egg: 1 } })).barn).toMatchObject({
    capacity: undefined,
    extension: undefined,
    goods: [{ price: 3, share: 1 }],
  });
});

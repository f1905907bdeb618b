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

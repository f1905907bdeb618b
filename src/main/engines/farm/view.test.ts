import { expect, test } from 'vitest';
import { MAX_DAY } from '#shared/farm/limits';
import { explain, TEXTS } from '#shared/texts/index';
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

test('in Seasons the shop’s figure is what selling daily really brings', { tags: ['slow'] }, () => {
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
    sale: { command: { type: 'surplus' } },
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

test('the star marks the best profit for its land among what can be bought and pays', () => {
  const star = (state, shop = 1) => farmView(classic(state), { shop, barn: 'max' }).bestBuy;
  expect(star({})).toBe('chicken');
  expect(star({ money: 49 })).toBe('carrot');
  expect(star({ animals: { chicken: 15 } })).toBe('carrot');
  expect(star({}, 25)).toBeUndefined();
  const game = seasons({
    day: 29,
    money: 20,
    improvements: ['estate'],
    start: 'highland',
    sales: 9000,
    crops: { wheat: 139 },
  });
  expect(offer(game, 'wheat')).toMatchObject({ whyNot: undefined, paybackDays: undefined });
  expect(farmView(game).bestBuy).toBeUndefined();
});

test('a row is locked until its level’s sales, unless the farm has one anyway', () => {
  const game = classic({ sales: 400, animals: { cow: 1 } });
  const locks = ['rabbit', 'sheep', 'cow'].map((id) => offer(game, id).lockedUntil);
  expect(locks).toEqual([undefined, 1500, undefined]);
});

test('the everyday sale is of everything or, if some is set aside, of the rest', () => {
  const bakery = { size: 1, paused: false, batches: 0, daysLeft: 0 };
  const sales = [{}, { carrots: 1 }, { egg: 4 }, { egg: 5 }].map((stock) => {
    const { command, whyNot } = farmView(seasons({ stock, workshops: { bakery } })).barn.sale;
    return [command.type, whyNot?.code];
  });
  expect(sales).toEqual([
    ['sell', 'farm.nothingToSell'],
    ['sell', undefined],
    ['surplus', 'farm.noSurplus'],
    ['surplus', undefined],
  ]);
});

test('the two next milestones ask for different things', () => {
  const reached = ['firstCrop', 'firstSale', 'firstField', 'mixedFarm', 'inTheBlack'];
  const { next } = farmView(classic({ milestones: reached })).milestones;
  expect(next.map(({ id }) => id)).toEqual(['firstAnimal', 'firstMonth']);
});

test('the view says why there is no next day, and when the money will not cover one', () => {
  expect(farmView(classic({ day: MAX_DAY })).whyNoDay.code).toBe('farm.calendarEnds');
  const isShort = (money) => farmView(classic({ money, animals: { chicken: 1 } })).shortOfCash;
  expect([1.19, 1.2].map(isShort)).toEqual([true, false]);
});

test.each([
  [
    { paused: true, batches: 1, daysLeft: 2 },
    {},
    'paused after this load: 1 batch ready in 2 days',
  ],
  [{ paused: true }, {}, 'paused'],
  [{}, { grain: 24, egg: 3 }, 'waiting for eggs'],
  [{}, {}, 'waiting for grain and eggs'],
  [{}, { grain: 24, egg: 4 }, 'has its inputs, and starts this evening'],
])('a workshop with %j and a stock of %j is “%s”', (state, stock, words) => {
  const bakery = { size: 1, paused: false, batches: 0, daysLeft: 0, ...state };
  const [shown] = farmView(seasons({ stock, workshops: { bakery } })).workshops;
  expect(TEXTS.en.farm.workshopState(shown)).toBe(words);
});

test('a workshop waits for an input that is in the barn but promised to an order', () => {
  const workshops = { bakery: { size: 1, paused: false, batches: 0, daysLeft: 0 } };
  const game = seasons({ day: 2, stock: { grain: 24, egg: 4 }, workshops });
  expect(farmView(game).workshops[0].missing).toEqual([game.farm.orders[0].good]);
});

test('a sum is rounded one way wherever it is shown, and nothing is “−0”', () => {
  const { wholeCoins, outOf, rate } = TEXTS.en.farm;
  expect([wholeCoins(999.6), outOf(999.6, 1000)]).toEqual(['999', '999 of 1,000']);
  expect([5, -0.02, -0].map((each) => rate(each))).toEqual(['5.0', '−0.02', '0.0']);
});

test.each([
  [{ crops: { wheat: 19 } }, 'Не хватает 1 сотки свободной земли.'],
  [{ money: 84, crops: { wheat: 20 } }, 'Не хватает 1 монеты и 2 соток свободной земли.'],
  [
    { money: 84.5, animals: { chicken: 15 } },
    'Не хватает 0,50 монеты и 1 места в лимите животных.',
  ],
])('in Russian, what is lacking is in the genitive', (state, sentence) => {
  expect(explain(TEXTS.ru, offer(classic(state), 'duck').whyNot)).toBe(sentence);
});

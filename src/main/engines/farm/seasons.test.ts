import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dateOf } from '#shared/farm/calendar';
import { MAKERS } from '#shared/farm/catalog';
import { RULE_SETS } from '#shared/farm/ruleSets';
import {
  days,
  NEXT,
  play,
  priceOf,
  sell,
  SETUP,
  refusal,
  seasons,
  stockOf,
  typesOf,
} from './games.testing';
import { pricesView, yearView } from './history';
import { ordersOn } from './orders';
import { listPrice, seasonalPrice } from './prices';
import { farmView } from './view';

describe('1. the market', () => {
  test('selling lowers that product’s price alone, and a quarter of the drop returns each night', () => {
    const game = seasons({ stock: { egg: 300 } });
    const [egg, grain] = [priceOf(game, 'egg'), priceOf(game, 'grain')];
    play(game, sell('egg', 300));
    // 300 eggs are the market's whole depth at level 1.
    expect(priceOf(game, 'egg') / egg).toBeCloseTo(1 / 4, 2);
    expect(priceOf(game, 'grain')).toBe(grain);
    play(game, NEXT);
    expect(game.farm.toState().market.demand).toEqual({ egg: 4375 });
    expect(priceOf(game, 'egg') / listPrice(SETUP, 'egg', 2)).toBeCloseTo(0.4375, 2);
    play(game, days(40));
    expect(game.farm.toState().market.demand).toEqual({});
  });

  test('splitting a sale within a day gains nothing, even across a new level', () => {
    const parts = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 2, maxLength: 8 });
    fc.assert(
      fc.property(fc.constantFrom(...RULE_SETS.seasons.items.good), parts, (good, counts) => {
        const stock = { [good]: counts.reduce((a, b) => a + b) };
        const [whole, split] = [seasons({ stock }), seasons({ stock })];
        play(whole, sell(good));
        play(split, ...counts.map((count) => sell(good, count)));
        expect(split.farm.getMoney()).toBe(whole.farm.getMoney());
      }),
    );
  });

  test('deepens with the level, from the next dawn', () => {
    const game = seasons({ sales: 399, stock: { egg: 1 } });
    play(game, sell('egg'));
    expect([game.farm.level, game.farm.market.depth('egg')]).toEqual([2, 300]);
    play(game, NEXT);
    expect(game.farm.market.depth('egg')).toBe(350);
  });
});

describe('2. the seasons', () => {
  test('are four of 28 days', () => {
    expect([1, 28, 29, 112, 113].map((day) => Object.values(dateOf(SETUP, day)).join())).toEqual([
      '1,spring,1',
      '1,spring,28',
      '1,summer,1',
      '1,winter,28',
      '2,spring,1',
    ]);
  });

  test('move prices and upkeep, and leave production alone', () => {
    const prices = ['spring', 'summer', 'autumn', 'winter'].map((s) =>
      seasonalPrice(SETUP, 'egg', s),
    );
    expect(prices).toEqual([390, 300, 210, 300]);
    const reports = [1, 29, 57, 85].map(
      (day) => play(seasons({ day, animals: { chicken: 10 }, crops: { carrot: 10 } }), NEXT).report,
    );
    expect(reports.map(({ upkeep }) => upkeep)).toEqual([20, 23.6, 20, 27.8]);
    for (const { produced } of reports) expect(produced).toEqual({ egg: 20, carrots: 20 });
  });

  test('prices drift by the seed, by at most 15%', () => {
    const drifts = (seed) =>
      Array.from(
        { length: 28 },
        (_, day) => listPrice({ ...SETUP, seed }, 'egg', day + 1) / 390 - 1,
      );
    expect(drifts('a')).not.toEqual(drifts('b'));
    expect(Math.max(...drifts('a').map(Math.abs))).toBeLessThanOrEqual(0.15);
  });

  test('each starting farm has its own means and prices', () => {
    const price = (start, good) => seasonalPrice({ ...SETUP, start }, good, 'summer');
    expect([price('highland', 'egg'), price('town', 'egg'), price('town', 'bread')]).toEqual([
      360, 240, 1560,
    ]);
    expect(seasons({ start: 'highland' }).farm.getLand()).toBe(32);
  });
});

describe('3. the barn', () => {
  test('sells what does not fit that evening, a like share of each good', () => {
    const game = seasons({ stock: { egg: 180, carrots: 114 }, crops: { carrot: 3 } });
    const outcome = play(game, NEXT);
    expect(stockOf(game)).toEqual({ egg: 150, carrots: 100 });
    expect(outcome.report.sold.overflow.units).toBe(50);
    expect(outcome.coins).toBeCloseTo(outcome.report.sold.overflow.coins - 2.4);
    expect(typesOf(outcome)).toContain('barnFull');
    expect(typesOf(play(game, NEXT))).not.toContain('barnFull');
  });

  test('sells goods that are set aside only after all of the surplus', () => {
    // With this seed, an order is open for 50 feathers.
    const game = seasons({ seed: 'sample', day: 2, stock: { feather: 50, carrots: 300 } });
    play(game, NEXT);
    expect(stockOf(game)).toEqual({ feather: 50, carrots: 200 });
  });

  test('can be enlarged, up to a largest size, and counts at cost', () => {
    const game = seasons();
    expect(play(game, { type: 'enlarge' }).coins).toBe(-200);
    expect(farmView(game)).toMatchObject({ barn: { capacity: 500 }, profit: 0 });
    expect(refusal(seasons({ barn: 7 }), { type: 'enlarge' }).code).toBe('farm.largest');
    expect(refusal(seasons({ money: 199 }), { type: 'enlarge' }).details).toEqual({ money: 1 });
  });
});

describe('4. workshops', () => {
  const build = { type: 'build', id: 'bakery' };

  test('turn produce into goods over days, as many batches as their size and the barn allow', () => {
    // With this seed, no order asks for grain or eggs in these days.
    const game = seasons({ seed: 'sample', stock: { grain: 75, egg: 20 } });
    play(game, build, build);
    expect(farmView(game).profit).toBe(farmView(game).barn.takings);
    play(game, days(2));
    expect(stockOf(game)).toEqual({ grain: 27, egg: 12 });
    expect(play(game, NEXT).report.produced).toEqual({ bread: 16 });
    expect(stockOf(game)).toEqual({ grain: 3, egg: 8, bread: 16 });
  });

  test('have their next full load kept out of the surplus', () => {
    const game = seasons({ stock: { grain: 60, egg: 20 } });
    play(game, build, build, { type: 'surplus' });
    expect(stockOf(game)).toEqual({ grain: 48, egg: 8 });
  });

  test('when paused, finish their batch and take nothing more', () => {
    // In these days no order holds the inputs back, so only the pause can.
    const game = seasons({ day: 50, stock: { grain: 48, egg: 8 } });
    expect(refusal(game, { type: 'pause', id: 'bakery' }).code).toBe('farm.notBuilt');
    play(game, build, NEXT, { type: 'pause', id: 'bakery' }, days(4));
    expect(stockOf(game)).toEqual({ grain: 24, egg: 4, bread: 8 });
    play(game, { type: 'resume', id: 'bakery' }, NEXT);
    expect(stockOf(game)).toEqual({ bread: 8 });
  });

  test('need their level, and stop at ten batches', () => {
    const game = seasons({ money: 4000 });
    expect(refusal(game, { type: 'build', id: 'dairy' }).code).toBe('farm.locked');
    play(game, ...Array(10).fill(build));
    expect(refusal(game, build).code).toBe('farm.largest');
  });

  test('a batch under way keeps a bare farm from failing', () => {
    const bakery = { size: 1, paused: false, batches: 1, daysLeft: 2 };
    expect(farmView(seasons({ money: 0, workshops: { bakery } })).failed).toBe(false);
  });

  test('every recipe’s goods are dearer than its inputs, which unlock no later than it does', () => {
    const makerOf = (good) => Object.values(MAKERS).find(({ product }) => product === good);
    for (const recipe of Object.values(MAKERS).filter((row) => 'inputs' in row)) {
      const inputs = Object.entries(recipe.inputs);
      const cost = inputs.reduce((total, [good, count]) => total + makerOf(good).price * count, 0);
      expect(recipe.price * recipe.quantity).toBeGreaterThan(cost);
      for (const [good] of inputs) expect(makerOf(good).level).toBeLessThanOrEqual(recipe.level);
    }
  });
});

describe('5. orders', () => {
  const [order] = ordersOn(SETUP, 2);
  const deliver = { type: 'deliver', order: 1 };
  const stocked = (day, count = order.quantity) => seasons({ day, stock: { [order.good]: count } });

  test('pay their reward once, count as sales, and leave the market alone', () => {
    const game = stocked(2, order.quantity * 2);
    const price = priceOf(game, order.good);
    expect(play(game, deliver).coins).toBe(order.reward);
    expect([game.farm.sales, priceOf(game, order.good)]).toEqual([order.reward * 100, price]);
    expect(stockOf(game)).toEqual({ [order.good]: order.quantity });
    expect(refusal(game, deliver).code).toBe('farm.noSuchOrder');
  });

  test('need all of the goods, between their posting and their deadline', () => {
    expect(refusal(stocked(2, order.quantity - 1), deliver).code).toBe('farm.tooFew');
    expect(refusal(stocked(1), deliver).code).toBe('farm.noSuchOrder');
    expect(refusal(stocked(order.lastDay + 1), deliver).code).toBe('farm.noSuchOrder');
    play(stocked(order.lastDay), deliver);
  });

  test('stay open to their last day, and are never reopened by later deliveries', () => {
    const game = seasons({
      barn: 7,
      stock: Object.fromEntries(RULE_SETS.seasons.items.good.map((id) => [id, 600])),
    });
    const delivered = [];
    while (game.farm.day < 60) {
      for (const { number, lastDay } of ordersOn(SETUP, game.farm.day)) {
        if (game.play({ type: 'deliver', order: number }).ok) delivered.push(number);
        expect(ordersOn(SETUP, lastDay).map((open) => open.number)).toContain(number);
      }
      play(game, NEXT);
    }
    expect(delivered).toEqual(Array.from({ length: 15 }, (_, index) => index + 1));
  });

  test('keep their goods from the surplus, standing orders and workshops', () => {
    const game = stocked(2, order.quantity + 3);
    play(game, { type: 'surplus' });
    expect(refusal(game, { type: 'surplus' }).code).toBe('farm.noSurplus');
    play(game, { type: 'autosellAll', percent: 0 }, NEXT);
    expect(stockOf(game)).toEqual({ [order.good]: order.quantity });

    const feathers = seasons({ seed: 'sample', day: 2, sales: 400, stock: { feather: 67 } });
    expect(feathers.farm.orders).toMatchObject([{ good: 'feather', quantity: 50 }]);
    play(feathers, { type: 'build', id: 'sewing' }, NEXT);
    expect(stockOf(feathers)).toEqual({ feather: 67 });
  });
});

describe('6. the first year', () => {
  test('is scored after 112 days, and play goes on without changing the score', () => {
    const game = seasons({ animals: { chicken: 10 } });
    play(game, days(111));
    expect(yearView(game.farm.toState(), [2000])).toBeUndefined();
    expect(typesOf(play(game, NEXT))).toContain('yearEnded');
    const year = yearView(game.farm.toState(), [2000]);
    expect([year.score, year.par, year.worth.length]).toEqual([farmView(game).profit, 1000, 112]);
    expect(typesOf(play(game, days(200)))).not.toContain('yearEnded');
    expect(yearView(game.farm.toState(), [2000])).toEqual(year);
  });

  test('is graded by its share of par', () => {
    const grade = (worth) =>
      yearView({ ...SETUP, firstYear: { worth: [worth * 100], sales: 0, orders: 0 } }, [2000])
        .grade;
    expect([2000, 1999, 1800, 1799, 1550, 1549, 1300, 1299, 0].map(grade).join('')).toBe(
      'SAABBCCDD',
    );
  });

  test('just short of par is not shown as 100%', () => {
    const firstYear = { worth: [199_900], sales: 0, orders: 0 };
    expect(yearView({ ...SETUP, firstYear }, [2000]).share).toBe(0.99);
  });
});

describe('the seed', () => {
  test('gives the same prices and orders in every release', () => {
    expect([1, 50, 10_000].map((day) => Math.round(listPrice(SETUP, 'milk', day)))).toEqual([
      465, 631, 598,
    ]);
    expect(ordersOn(SETUP, 100).map((order) => Object.values(order).join())).toEqual([
      '23,berries,230,2073,102',
      '24,carrots,290,1433,106',
      '25,cheese,30,2805,110',
    ]);
  });

  test('gives the same prices and orders whatever the player does', () => {
    const [idle, busy] = [seasons(), seasons({ sales: 200_000, crops: { wheat: 20 } })];
    play(idle, days(30));
    play(busy, days(10), { type: 'sell' }, { type: 'undo' }, days(20));
    expect(busy.farm.orders).toEqual(idle.farm.orders);
    expect(pricesView(busy.farm.toState(), 'grain')).toEqual(
      pricesView(idle.farm.toState(), 'grain'),
    );
  });

  test('keeps tomorrow’s drift out of the price chart', () => {
    const { days: shown, actual } = pricesView(seasons({ day: 5 }).farm.toState(), 'egg');
    expect(shown.filter((_, index) => actual[index] !== null)).toEqual([1, 2, 3, 4, 5]);
  });
});

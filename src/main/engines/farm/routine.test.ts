// What keeps a farm going between decisions: standing orders, skipped days and the books.
import { describe, expect, test } from 'vitest';
import {
  classic,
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
import { historyView, ledgerRows } from './history';
import { ordersOn } from './orders';
import { farmView } from './view';

describe('standing orders', () => {
  test('sell each evening while the price holds, and a good’s own price comes first', () => {
    const game = seasons({ stock: { egg: 100, carrots: 40 } });
    const floor = (priceOf(game, 'egg') * 0.8) / 100;
    play(game, { type: 'autosellAll', percent: 0 }, { type: 'autosell', id: 'egg', price: floor });
    // The price is down to 80% after 300 × (√1.25 − 1) eggs, less the first one's own effect.
    expect(play(game, NEXT).report.sold.standing.units).toBe(40 + 35);
    play(game, { type: 'autosell', id: 'egg' }, { type: 'autosellAll' });
    expect(play(game, NEXT).report.sold.standing.units).toBe(0);
  });

  test('count what was already sold that day', () => {
    const left = (soldByHand) => {
      const game = seasons({ stock: { egg: 200 } });
      play(game, sell('egg', soldByHand), { type: 'autosell', id: 'egg', price: 2.5 }, NEXT);
      return stockOf(game).egg;
    };
    expect(left(1)).toBeLessThan(180);
    expect(left(20)).toBe(left(1));
  });

  test('for all goods ask a share of each one’s usual price', () => {
    const game = seasons({ start: 'highland', stock: { egg: 1, grain: 1 } });
    play(game, { type: 'autosellAll', percent: 80 });
    expect(farmView(game).barn.goods.map(({ asking }) => asking)).toEqual([2.88, 0.9]);
  });

  test('in Classic sell all of a good or, if its price is too low, none', () => {
    const game = classic({ stock: { egg: 100, grain: 100 } });
    play(game, ...['egg', 'grain'].map((id) => ({ type: 'autosell', id, price: 3 })), NEXT);
    expect(stockOf(game)).toEqual({ grain: 100 });
  });

  test('refuse a price that is out of range', () => {
    for (const price of [-1, 10_001]) {
      expect(refusal(seasons(), { type: 'autosell', id: 'egg', price }).code).toBe('farm.badPrice');
    }
    for (const percent of [-1, 0.5, 201]) {
      expect(refusal(seasons(), { type: 'autosellAll', percent }).code).toBe('number.notInRange');
    }
  });
});

describe('skipping', () => {
  const skip = { type: 'skip', days: 28 };

  test('stops at a new season, and not for an order that is merely posted', () => {
    const game = seasons({ day: 10 });
    expect(typesOf(play(game, skip))).toContain('season');
    expect(game.farm.day).toBe(29);
  });

  test.each([
    ['a new level', { sales: 399, stock: { carrots: 9 }, standing: { prices: { carrots: 0 } } }],
    ['a barn that starts to overflow', { stock: { wine: 251 } }],
    ['money that starts to run short', { money: 0, crops: { carrot: 1 } }],
  ])('stops for %s', (_, state) => {
    expect(play(seasons(state), skip).report.lastDay).toBe(1);
  });

  test('stops when an order can be delivered, and again on its last day', () => {
    const [order] = ordersOn(SETUP, 2);
    const game = seasons({ stock: { [order.good]: order.quantity } });
    expect(play(game, skip).events).toContainEqual({ type: 'orderReady', order });
    while (game.farm.day < order.lastDay) play(game, skip);
    expect(game.farm.day).toBe(order.lastDay);
  });

  test('reports ten thousand days in a few lines', { tags: ['slow'] }, () => {
    const game = seasons({ crops: { wheat: 20 } });
    const outcome = play(game, days(10_000));
    expect(
      typesOf(outcome).filter((type) => type !== 'level' && type !== 'milestone').length,
    ).toBeLessThan(9);
    expect(outcome.report.produced).toEqual({ grain: 600_000 });
  });
});

describe('the ledger', () => {
  test('joins a day’s like entries, and charts income against upkeep', () => {
    const game = seasons({ stock: { egg: 9 } });
    const buy = { type: 'buy', id: 'chicken', count: 2 };
    const { coins } = play(game, buy, buy, sell('egg'));
    play(game, NEXT);
    expect(ledgerRows(game.farm.toState()).slice(0, 2)).toEqual([
      { kind: 'opening', amount: 1000, balance: 1000 },
      { day: 1, kind: 'purchase', item: 'chicken', count: 4, amount: -200, balance: 800 },
    ]);
    const { netWorth } = farmView(game);
    expect(historyView(game.farm.toState())).toEqual({
      days: [1],
      worth: [netWorth],
      income: [coins],
      upkeep: [4.8],
    });
  });

  test('keeps a purchase and a refund of one item apart', () => {
    const game = seasons();
    play(game, ...['buy', 'remove'].map((type) => ({ type, id: 'chicken', count: 1 })));
    expect(ledgerRows(game.farm.toState()).map(({ amount }) => amount)).toEqual([1000, -50, 25]);
  });

  test('keeps a year in detail and totals before it', () => {
    const game = seasons({ crops: { wheat: 5 } });
    play(game, days(300));
    const rows = ledgerRows(game.farm.toState());
    expect(rows.filter(({ day }) => !day).map(({ kind }) => kind)).toEqual([
      'opening',
      'overflow',
      'water',
    ]);
    expect([rows[0].amount, rows[3].day, rows.at(-1).balance]).toEqual([
      1000,
      189,
      game.farm.getMoney(),
    ]);
  });
});

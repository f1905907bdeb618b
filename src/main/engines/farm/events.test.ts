import { describe, expect, test } from 'vitest';
import { classic, days, NEXT, play, seasons, SETUP, typesOf } from './games.testing';
import { ordersOn } from './orders';

const [order] = ordersOn(SETUP, 2);
const stocked = (day) => seasons({ day, stock: { [order.good]: order.quantity } });

/** The days on whose morning the first order was news, with what the news was. */
function newsOfOrder(game) {
  const news = {};
  while (game.farm.day <= order.lastDay) {
    for (const event of play(game, NEXT).events) {
      if (event.order?.number === order.number) news[game.farm.day] = event.type;
    }
  }
  return news;
}

describe('an order', () => {
  test('that cannot be met is news once, when it is posted', () => {
    expect(newsOfOrder(seasons())).toEqual({ 2: 'orderPosted' });
  });

  test('that can be met is news when it first can, and on its last day', () => {
    expect(newsOfOrder(stocked(1))).toEqual({ 2: 'orderReady', [order.lastDay]: 'orderDue' });
  });
});

describe('the report of many days', () => {
  test('has the orders that are still open, and no lapsed one', () => {
    const game = seasons();
    const { events } = play(game, days(20));
    expect(events).toEqual(game.farm.orders.map((open) => ({ type: 'orderPosted', order: open })));
    expect(events.length).toBeGreaterThan(1);
  });

  test('has only the latest news of an order, up to its last day', () => {
    const { events } = play(stocked(1), days(order.lastDay - 1));
    expect(events.filter((event) => event.order?.number === order.number)).toEqual([
      { type: 'orderDue', order },
    ]);
  });

  test('has only the latest season, and keeps other news from before it', () => {
    const { events } = play(seasons({ stock: { wine: 251 } }), days(60));
    expect(events.filter(({ type }) => type === 'season' || type === 'barnFull')).toEqual([
      { type: 'barnFull' },
      { type: 'season', season: 'autumn' },
    ]);
  });

  test('adds up the days’ produce, upkeep and sales', () => {
    const game = classic({ crops: { carrot: 2 }, standing: { prices: { carrots: 0 } } });
    expect(play(game, days(3)).report).toMatchObject({
      firstDay: 1,
      lastDay: 3,
      produced: { carrots: 12 },
      upkeep: 6,
      sold: { standing: { units: 12, coins: 31.2 } },
    });
  });

  test('has every level and every milestone', () => {
    const game = classic({ crops: { carrot: 20 }, standing: { prices: { carrots: 0 } } });
    const { events } = play(game, days(40));
    expect(events.flatMap(({ level }) => level ?? [])).toEqual([2, 3, 4]);
    expect(events.flatMap(({ id }) => id ?? [])).toEqual(game.farm.milestones);
  });
});

test.each([
  ['shortOfCash', { money: 0, crops: { carrot: 1 } }],
  ['barnFull', { stock: { wine: 250 }, crops: { carrot: 1 } }],
])('%s is news on the first day of a spell, and not on the next', (type, state) => {
  const game = seasons(state);
  expect(typesOf(play(game, NEXT))).toContain(type);
  game.load({ ...game.farm.toState(), money: (state.money ?? 1000) * 100 });
  expect(typesOf(play(game, NEXT))).not.toContain(type);
});

test('Classic has no seasons and no year’s end, and a move is no new morning', () => {
  const calendar = (events) => events.filter((type) => type !== 'milestone');
  expect(calendar(typesOf(play(classic({ day: 112 }), NEXT)))).toEqual([]);
  const game = seasons({ day: 112 });
  expect(typesOf(play(game, NEXT))).toEqual(expect.arrayContaining(['season', 'yearEnded']));
  expect(calendar(typesOf(play(game, { type: 'autosellAll', percent: 200 })))).toEqual([]);
});

test('a new level lists what it unlocks, with workshops only in Seasons', () => {
  const unlocked = (gameOf) =>
    play(gameOf({ sales: 399, stock: { egg: 1 } }), { type: 'sell' }).events[0].unlocked;
  expect(unlocked(classic)).toEqual(['rabbit', 'potato', 'paddock']);
  expect(unlocked(seasons)).toEqual(['rabbit', 'potato', 'sewing', 'paddock']);
});

describe('the news', () => {
  test.each([
    ['delivered', { type: 'deliver', order: order.number }],
    ['sold off', { type: 'sell' }],
  ])('no longer calls an order ready once it is %s, and does again after undo', (_, command) => {
    const game = stocked(1);
    const { report } = play(game, NEXT);
    play(game, command);
    expect(typesOf(game.farm.news)).not.toContain('orderReady');
    expect(game.farm.news.report).toEqual(report);
    play(game, { type: 'undo' });
    expect(game.farm.news).toEqual({ report, events: [{ type: 'orderReady', order }] });
  });

  test('of an order’s last day lasts through that day’s moves', () => {
    const game = stocked(order.lastDay - 1);
    play(game, NEXT, { type: 'buy', id: 'chicken', count: 1 });
    expect(game.farm.news.events).toContainEqual({ type: 'orderDue', order });
  });

  test('gathers the day’s events, and begins afresh with the next report', () => {
    const game = seasons();
    play(game, NEXT, { type: 'buy', id: 'chicken', count: 1 });
    expect(typesOf(game.farm.news)).toEqual(['orderPosted', 'milestone']);
    play(game, NEXT);
    expect(game.farm.news).toMatchObject({ report: { lastDay: 2 }, events: [] });
  });
});

import { describe, expect, test } from 'vitest';
import { ALL_ITEMS, ANIMALS, CROPS, everyId, STARTS } from '#shared/farm/catalog';
import { MAX_DAY } from '#shared/farm/limits';
import { Animal } from './animal';
import { CONTENT } from './content';
import { Crop } from './crop';
import { classic, NEXT, play, refusal, seasons, stockOf, typesOf } from './games.testing';
import { farmView } from './view';

const { animals, crops, improvements, starts } = CONTENT.seasons;
const buy = (id, count = 1) => ({ type: 'buy', id, count });
const plant = (id, count = 1) => ({ type: 'plant', id, count });
const remove = (id, count = 1) => ({ type: 'remove', id, count });

describe('the catalogue', () => {
  test('has enough of everything, each under its own id', () => {
    expect([animals, crops, improvements].map((list) => list.length)).toEqual([10, 12, 10]);
    expect(new Set(everyId(ALL_ITEMS)).size).toBe(everyId(ALL_ITEMS).length);
  });

  test('keeps the land figures that stored farms are checked against', () => {
    expect(animals.map((kind) => kind.landUsage)).toEqual([1, 2, 1, 3, 5, 1, 2, 4, 3, 4]);
    expect(crops.map((kind) => kind.landUsage)).toEqual([1, 1, 1, 1, 2, 1, 2, 1, 2, 3, 2, 1]);
    expect(improvements.map((land) => land.getLandIncrease())).toEqual([
      10, 20, 30, 50, 70, 100, 140, 190, 250, 320,
    ]);
    expect(starts.map((id) => STARTS[id].land)).toEqual([20, 32, 14]);
  });
});

describe('1. money', () => {
  test('0.30 buys three things at 0.10, and exactly 0 is left', () => {
    const { farm } = classic({ money: 0.3 });
    const cress = new Crop('wheat', { ...CROPS.wheat, cost: 0.1 });
    expect([1, 2, 3, 4].map(() => farm.addCrop(cress).ok)).toEqual([true, true, true, false]);
    expect(farm.getMoney()).toBe(0);
  });

  test('getLand is the whole area, and free land is what is not used', () => {
    const game = classic();
    play(game, buy('duck', 2), plant('wheat', 3));
    expect([game.farm.getLand(), game.farm.freeLand]).toEqual([20, 13]);
  });
});

describe('2. buying', () => {
  test('with money but no land charges nothing and names the land', () => {
    const game = classic({ crops: { wheat: 19 } });
    expect(refusal(game, buy('duck'))).toEqual({ code: 'farm.short', details: { land: 1 } });
  });

  test('names everything that is lacking, and by how much', () => {
    expect(refusal(classic(), buy('chicken', 21)).details).toEqual({
      money: 50,
      land: 1,
      animals: 6,
    });
    expect(refusal(classic({ improvements: ['meadow'] }), plant('wheat', 26)).details).toEqual({
      crops: 1,
    });
  });

  test('may use the last coin, the last land and the last place', () => {
    const game = classic({ money: 850 });
    play(game, buy('chicken', 15), plant('wheat', 5));
    expect([game.farm.getMoney(), game.farm.freeLand]).toEqual([0, 0]);
  });

  test('needs the item unlocked, and of the right kind', () => {
    expect(refusal(classic(), buy('rabbit'))).toEqual({
      code: 'farm.locked',
      details: { id: 'rabbit', level: 2 },
    });
    for (const command of [
      buy('wheat'),
      plant('chicken'),
      remove('egg'),
      { type: 'improve', id: 'moon' },
    ]) {
      expect(refusal(classic(), command).code).toBe('farm.unknownItem');
    }
  });

  test.each([0, -1, 1.5, 1e9, NaN, Infinity])('a quantity of %d is refused everywhere', (count) => {
    const game = classic({ animals: { chicken: 2 }, stock: { egg: 5 } });
    const sell = { type: 'sell', id: 'egg', count };
    for (const command of [
      buy('chicken', count),
      remove('chicken', count),
      sell,
      { type: 'next', days: count },
    ]) {
      expect(refusal(game, command).code).toBe('number.notInRange');
    }
  });
});

describe('3. removing', () => {
  test('returns half of an animal’s cost and nothing for a crop, and is all or nothing', () => {
    const game = classic({ animals: { duck: 3 }, crops: { carrot: 2 } });
    expect(play(game, remove('duck', 2)).coins).toBe(85);
    expect(play(game, remove('carrot', 2)).coins).toBe(0);
    expect(game.farm.freeLand).toBe(18);
    expect(refusal(game, remove('duck', 2)).details).toEqual({ id: 'duck', have: 1, wanted: 2 });
  });

  test('rounds an odd hundredth down', () => {
    expect(new Animal('duck', { ...ANIMALS.duck, cost: 0.03 }).refund).toBe(1);
  });

  test.each(starts)('buying and removing 100 times in the %s never raises the money', (start) => {
    const game = seasons({ start, money: 10_000, sales: 200_000 });
    for (let round = 0; round < 100; round++) {
      const before = game.farm.getMoney();
      play(game, buy('chicken'), remove('chicken'));
      expect(game.farm.getMoney()).toBe(before - 25);
    }
  });
});

describe('4. a day', () => {
  test('charges food and water, and adds the produce', () => {
    const game = classic({ animals: { chicken: 2 }, crops: { wheat: 4 } });
    const { report } = play(game, { type: 'next', days: 2 });
    expect([game.farm.day, game.farm.getMoney()]).toEqual([3, 990.4]);
    expect(stockOf(game)).toEqual({ egg: 8, grain: 24 });
    expect(report).toMatchObject({
      firstDay: 1,
      lastDay: 2,
      upkeep: 9.6,
      produced: { egg: 8, grain: 24 },
    });
  });

  test('is the same all year, and no barn fills', () => {
    const game = classic({ animals: { chicken: 5 } });
    play(game, { type: 'next', days: 120 });
    expect([game.farm.getMoney(), stockOf(game), game.farm.firstYear]).toEqual([
      280,
      { egg: 1200 },
      undefined,
    ]);
  });

  test('does not pass beyond the calendar, and many days are all or nothing', () => {
    const game = classic({ day: MAX_DAY - 2, crops: { wheat: 1 } });
    expect(refusal(game, { type: 'next', days: 3 }).code).toBe('farm.calendarEnds');
    play(game, { type: 'next', days: 2 });
  });
});

describe('5. short of cash', () => {
  test('sells just enough, in catalogue order, the day’s produce included', () => {
    const game = classic({ money: 1, animals: { chicken: 1 }, crops: { wheat: 15 } });
    const outcome = play(game, NEXT);
    // The upkeep is 10.20: two eggs bring 6, and three of grain 4.50.
    expect(outcome.report.sold.forced).toEqual({ units: 5, coins: 10.5 });
    expect([game.farm.getMoney(), stockOf(game)]).toEqual([1.3, { grain: 42 }]);
    expect(typesOf(outcome)).toContain('shortOfCash');
  });

  test('sells nothing more when a sale meets the bill exactly', () => {
    const game = classic({ money: 0, animals: { chicken: 5 }, stock: { grain: 9 } });
    play(game, NEXT);
    expect([game.farm.getMoney(), stockOf(game)]).toEqual([0, { egg: 8, grain: 9 }]);
  });

  test('spending everything and skipping 30 days leaves the farm going', () => {
    const game = classic({ money: 400 });
    play(game, plant('wheat', 20), { type: 'next', days: 30 });
    expect(game.farm.day).toBe(31);
  });

  const flooded = (money) =>
    seasons({
      money,
      day: 29,
      crops: { wheat: 20 },
      market: { level: 1, demand: { grain: 1 }, sold: {} },
    });

  test('if even that is too little, the day does not start and the shortfall is named', () => {
    const { code, details } = refusal(flooded(10), NEXT);
    expect([code, details]).toEqual(['farm.cannotPayDay', { day: 29, today: true, short: 6.79 }]);
    expect(play(flooded(16.79), NEXT).report.upkeep).toBe(16.8);
  });

  test('of many days, “next” passes none if one cannot be paid, and “skip” passes what it can', () => {
    const ruinous = seasons({
      money: 1500,
      day: 29,
      crops: { wheat: 1000 },
      improvements: CONTENT.seasons.items.improvement,
    });
    expect(refusal(ruinous, { type: 'next', days: 20 }).details).toMatchObject({ today: false });
    expect(play(classic({ day: MAX_DAY - 2 }), { type: 'skip', days: 5 }).report.lastDay).toBe(
      MAX_DAY - 1,
    );
  });
});

describe('6. selling', () => {
  test('turns part, all of one good, or everything into money at the catalogue’s price', () => {
    const game = classic({ stock: { egg: 1000, grain: 3, carrots: 1 } });
    expect(play(game, { type: 'sell', id: 'egg', count: 999 }).coins).toBe(2997);
    expect(play(game, { type: 'sell', id: 'grain' }).coins).toBe(4.5);
    expect(refusal(game, { type: 'sell', id: 'egg', count: 2 }).code).toBe('farm.tooFew');
    expect(refusal(game, { type: 'sell', id: 'grain' }).code).toBe('farm.tooFew');
    expect(play(game, { type: 'sell' }).coins).toBe(5.6);
    expect(refusal(game, { type: 'sell' }).code).toBe('farm.nothingToSell');
  });
});

describe('7. land improvements', () => {
  test('cost money, add land, and are bought once', () => {
    const improve = (id) => ({ type: 'improve', id });
    expect(refusal(classic({ money: 249.99 }), improve('meadow')).details).toEqual({ money: 0.01 });
    const game = classic();
    expect(play(game, improve('meadow')).coins).toBe(-250);
    expect(game.farm.getLand()).toBe(30);
    expect(refusal(game, improve('meadow')).code).toBe('farm.alreadyBought');
    expect(refusal(game, improve('paddock')).code).toBe('farm.locked');
  });
});

describe('8. progress', () => {
  test('sales raise the level, which unlocks items and raises the limits', () => {
    const game = classic({ sales: 394, stock: { egg: 2 }, improvements: ['meadow'] });
    play(game, { type: 'sell', id: 'egg', count: 1 });
    expect(game.farm.level).toBe(1);
    expect(play(game, { type: 'sell' }).events).toContainEqual({
      type: 'level',
      level: 2,
      unlocked: ['rabbit', 'potato', 'paddock'],
    });
    play(game, plant('potato', 26));
  });

  test('forced sales count, and refunds do not', () => {
    const game = classic({ money: 0, animals: { chicken: 6 } });
    play(game, NEXT, remove('chicken', 6));
    expect(game.farm.sales).toBe(900);
  });

  test('a milestone is credited once, and Classic has none that needs Seasons', () => {
    const game = classic();
    expect(play(game, buy('chicken')).events).toEqual([{ type: 'milestone', id: 'firstAnimal' }]);
    expect(play(game, remove('chicken'), buy('chicken')).events).toEqual([]);
    expect([classic(), seasons()].map((g) => farmView(g).milestones.ahead.length)).toEqual([
      20, 26,
    ]);
  });
});

describe('9. the score', () => {
  test('is net worth less the starting money', () => {
    const game = classic({
      money: 900,
      animals: { duck: 2 },
      crops: { wheat: 4 },
      stock: { egg: 10 },
      improvements: ['meadow'],
    });
    expect(farmView(game)).toMatchObject({ netWorth: 900 + 85 + 30 + 250, profit: 265 });
  });

  test('only a bare farm that can afford nothing has failed, and the game says so', () => {
    const alive = [
      { money: 20 },
      { money: 0, stock: { grain: 1 } },
      { money: 0, crops: { wheat: 1 } },
    ];
    expect(alive.map((state) => farmView(classic(state)).failed)).toEqual([false, false, false]);
    const game = classic({ money: 19.99, crops: { wheat: 1 } });
    expect(typesOf(play(game, remove('wheat')))).toContain('failed');
    expect(refusal(game, NEXT).code).toBe('farm.failed');
    expect(game.displayAvailableActions()).toEqual(['undo']);
  });
});

describe('undo', () => {
  test('takes back today’s moves one by one, and nothing from yesterday', () => {
    const game = seasons({ stock: { egg: 30 } });
    const morning = game.farm.toState();
    play(game, buy('chicken', 3), { type: 'sell' }, { type: 'undo' }, { type: 'undo' });
    expect(game.farm.toState()).toEqual(morning);
    play(game, buy('chicken'), NEXT);
    expect(refusal(game, { type: 'undo' }).code).toBe('farm.nothingToUndo');
  });

  test('keeps the last 500 moves', () => {
    const game = classic();
    for (let price = 1; price <= 501; price++) play(game, { type: 'autosell', id: 'egg', price });
    const cents = [];
    while (game.play({ type: 'undo' }).ok) cents.push(game.farm.standing.prices.egg);
    expect([cents.length, cents[0], cents.at(-1)]).toEqual([500, 50_000, 100]);
  });

  test('does not reach into a farm that was replaced', () => {
    const game = classic();
    play(game, buy('chicken'));
    game.load(game.farm.toState());
    expect(refusal(game, { type: 'undo' }).code).toBe('farm.nothingToUndo');
  });
});

test('Classic refuses what belongs to Seasons', () => {
  for (const command of [
    { type: 'build', id: 'bakery' },
    { type: 'pause', id: 'bakery' },
    { type: 'enlarge' },
  ]) {
    expect(refusal(classic(), command).code).toBe('farm.seasonsOnly');
  }
  expect(classic({ day: 20 }).farm.orders).toEqual([]);
});

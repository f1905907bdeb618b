import { describe, expect, test } from 'vitest';
import { FIRST_PLOTS } from '#shared/farm/grid';
import { NEIGHBOUR_RULES } from '#shared/farm/homestead/neighbours';
import { PERKS } from '#shared/farm/homestead/perks';
import { BEDS, CRAFTS, PENS, PLOT_PRICE } from '#shared/farm/homestead/tables';
import { MILESTONES } from '#shared/farm/milestones';
import { GameManager } from '../gameManager';
import { days, NEXT, play, refusal, stockOf, typesOf } from '../games.testing';
import { ordersOn } from '../orders';
import { farmView } from '../view';
import { netWorth } from '../worth';
import { happeningOn, soilsOf } from './fortune';
import { homestead, on, place, plot, plots, SETUP } from './homestead.testing';
import { seedWithHappening, seedWithSoil, seedWithWeather } from './homestead.testing';

const fromNeighbours = (game, name) =>
  on(game, name).factors.flatMap((factor) => (factor.cause === 'neighbour' ? factor.rule : []));
const shown = (game) => farmView(game).homestead;

describe('1. the land', () => {
  test('starts as six plots, whose soils follow from the seed', () => {
    const view = farmView(GameManager.start(SETUP));
    expect(view.plots.flatMap(({ wild }, index) => (wild ? [] : index))).toEqual(FIRST_PLOTS);
    expect(view.plots.map(({ soil }) => soil)).toEqual(soilsOf('test'));
    expect(soilsOf('other')).not.toEqual(soilsOf('test'));
  });

  test.each([
    [PENS.chicken.loves, 17],
    ['loam', 12],
    [PENS.chicken.poor[0], 7],
  ])('on %s a pen of chickens lays %i eggs', (soil, eggs) => {
    const game = homestead({ seed: seedWithSoil('A1', soil) });
    play(game, place('chicken', 'A1'), NEXT);
    expect(stockOf(game)).toEqual({ egg: eggs });
  });

  test('several plots, wild ones too, are one move and one undo', () => {
    const game = GameManager.start(SETUP);
    const before = game.farm.toState();
    const { coins } = play(game, place('wheat', 'G1 F1 E1'));
    expect(-coins).toBe(3 * BEDS.wheat.cost + 2 * PLOT_PRICE.first + PLOT_PRICE.step);
    expect([game.farm.getLand(), game.farm.freeLand, game.farm.crops.length]).toEqual([8, 5, 3]);
    play(game, { type: 'undo' });
    expect(game.farm.toState()).toEqual(before);
  });

  test.each([
    [place('wheat', 'D1 C1'), 'farm.plotTaken'],
    [place('wheat', 'H6'), 'farm.plotFar'],
    [place('wheat', 'F1 F2 B1'), 'farm.plotLimit'],
    [place('cow', 'D1'), 'farm.locked'],
    [place('goat', 'D1'), 'farm.unknownItem'],
    [place('chicken', 'D1 D2 E1 E2'), 'farm.short'],
    [{ type: 'place', id: 'wheat', plots: [48] }, 'farm.badPlot'],
    [{ type: 'clear', plots: [] }, 'farm.badPlot'],
    [{ type: 'clear', plots: plots('D1') }, 'farm.plotOwned'],
    [{ type: 'vacate', plots: plots('C1 D1') }, 'farm.plotEmpty'],
    [{ type: 'move', from: plot('C1'), to: plot('D1') }, 'farm.rooted'],
    [{ type: 'plant', id: 'wheat', count: 6 }, 'farm.noFreePlots'],
    [{ type: 'choose', option: 1 }, 'farm.noHappening'],
    [{ type: 'perk', option: 1 }, 'farm.noPerkOffer'],
  ])('%j is refused whole as %s', (command, code) => {
    const game = GameManager.start(SETUP);
    play(game, place('wheat', 'C1'));
    expect(refusal(game, command).code).toBe(code);
  });

  test('the specification’s commands use the best free plot, and give up the worst', () => {
    const game = homestead();
    play(game, place('chicken', 'A1 B2'));
    expect(game.plantCrop('wheat').ok).toBe(true);
    const [first] = farmView(game).plots.flatMap(({ thing }) =>
      thing?.id === 'wheat' ? thing : [],
    );
    play(
      game,
      { type: 'plant', id: 'wheat', count: 45 },
      { type: 'remove', id: 'wheat', count: 45 },
    );
    expect(farmView(game).plots.find(({ thing }) => thing?.id === 'wheat').thing.percent).toBe(
      first.percent,
    );
    expect(first.percent).toBeGreaterThanOrEqual(30);
  });

  test('a pen moves for a tenth of its cost, and land and buildings count at cost', () => {
    const game = homestead();
    const worth = netWorth(game.farm);
    play(game, place('well', 'A1'), place('bakery', 'B1'));
    expect(netWorth(game.farm)).toBe(worth);
    const { coins } = play(game, place('chicken', 'C1'), {
      type: 'move',
      from: plot('C1'),
      to: plot('H6'),
    });
    expect([-coins, on(game, 'C1'), on(game, 'H6').id]).toEqual([
      PENS.chicken.cost / 10,
      undefined,
      'chicken',
    ]);
  });
});

describe('2. neighbours', () => {
  const PAIRS = [
    ['pollen', 'bees', 'tulip'],
    ['nectar', 'tulip', 'bees'],
    ['manure', 'cow', 'wheat'],
    ['shade', 'apple', 'carrot'],
    ['water', 'well', 'wheat'],
    ['fodder', 'silo', 'sheep'],
    ['glass', 'greenhouse', 'wheat'],
    ['supply', 'wheat', 'bakery'],
  ];

  test('there are eight rules', () => {
    expect(PAIRS.map(([rule]) => rule)).toEqual(Object.keys(NEIGHBOUR_RULES));
  });

  test.each(PAIRS)(
    '%s: %s works on %s across a side, and not across a corner',
    (rule, source, target) => {
      const game = homestead();
      play(game, place(target, 'B2'), place(source, 'A1'));
      const alone = on(game, 'B2').percent;
      expect(fromNeighbours(game, 'B2')).toEqual([]);
      play(game, place(source, 'B1'));
      expect(fromNeighbours(game, 'B2')).toEqual([rule]);
      expect(on(game, 'B2').percent).toBe(alone + NEIGHBOUR_RULES[rule].percent);
    },
  );

  test('a well makes water free, and keeps the heat off', () => {
    const game = homestead({ day: 15, seed: seedWithWeather(15, 'heat') });
    play(game, place('wheat', 'A1 H6'), place('well', 'B1'));
    const suffers = (name) => on(game, name).factors.some(({ cause }) => cause === 'weather');
    expect([on(game, 'A1').upkeep, suffers('A1'), suffers('H6')]).toEqual([0, false, true]);
    expect(play(game, NEXT).report.upkeep).toBeCloseTo(BEDS.wheat.upkeep * 1.4 * 2);
  });

  test('a workshop’s batch is as large as its own plot makes it', () => {
    const game = homestead({ day: 1, stock: { grain: 40, egg: 12 }, seed: 'bake' });
    play(game, place('bakery', 'B1 H6'), place('tulip', 'A1'), place('wheat', 'C1'));
    game.load({ ...game.farm.toState(), stock: { grain: 999, egg: 999 } });
    play(game, days(1 + CRAFTS.bakery.days));
    expect(stockOf(game).bread).toBe(CRAFTS.bakery.quantity * 2.15);
  });
});

describe('3. crops', () => {
  test('ripen in 2 to 8 days, and then yield daily', () => {
    expect(Object.values(BEDS).every(({ ripens }) => ripens >= 2 && ripens <= 8)).toBe(true);
    const game = homestead({ seed: seedWithWeather(1, 'sun', 'sun') });
    play(game, place('carrot', 'A1'));
    const [sown, growing] = [on(game, 'A1').stage, play(game, NEXT) && on(game, 'A1').stage];
    expect(play(game, NEXT).events).toContainEqual({
      type: 'ripened',
      crops: [{ plot: 0, id: 'carrot' }],
    });
    expect([sown, growing, on(game, 'A1').stage, stockOf(game)]).toEqual([
      'sown',
      'growing',
      'ripe',
      {},
    ]);
    const { count } = on(game, 'A1').usual;
    play(game, days(2));
    expect(stockOf(game)).toEqual({ carrots: 2 * count });
  });

  test('wither when their seasons end and leave the plot free, unless a greenhouse is beside them', () => {
    const game = homestead({ day: 14, seed: seedWithWeather(14, 'sun') });
    play(game, place('tulip', 'A1 H6'), place('greenhouse', 'H5'));
    expect([on(game, 'A1').lastDay, on(game, 'H6').lastDay]).toEqual([14, undefined]);
    expect(play(game, NEXT).events).toContainEqual({
      type: 'withered',
      crops: [{ plot: 0, id: 'tulip' }],
    });
    expect(game.farm.toState().crops).toEqual({ tulip: 1 });
    expect(refusal(game, place('tulip', 'A1')).code).toBe('farm.outOfSeason');
    play(game, place('tomato', 'A1'), place('tulip', 'G5'));
  });
});

describe('4. weather and happenings', () => {
  test('the forecast is three days long, and comes true', () => {
    const game = homestead({ day: 12 });
    const { forecast } = shown(game);
    expect([1, 2, 3].map(() => play(game, NEXT) && shown(game).forecast[0])).toEqual(
      forecast.slice(1),
    );
  });

  test('rain ripens twice as fast', () => {
    const game = homestead({ seed: seedWithWeather(1, 'rain') });
    play(game, place('carrot', 'A1'));
    expect(on(game, 'A1').ripeIn).toBe(1);
    expect(typesOf(play(game, NEXT))).toContain('ripened');
  });

  test('a frost kills the seedlings that it was forecast to, and spares the hardy', () => {
    const game = homestead({ day: 8, seed: seedWithWeather(8, 'sun', 'frost') });
    play(game, place('tulip', 'A1'), place('wheat', 'B1'));
    expect([on(game, 'A1').freezesOn, on(game, 'B1').freezesOn]).toEqual([9, undefined]);
    expect(play(game, days(2)).events).toContainEqual({
      type: 'frozen',
      crops: [{ plot: 0, id: 'tulip' }],
    });
  });

  test('something happens once a week', () => {
    const year = Array.from({ length: 56 }, (_, index) => index + 1).filter((day) =>
      happeningOn('test', day),
    );
    expect(year.map((day) => Math.ceil(day / 7))).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  });

  test('a choice costs what was shown, does what it said, and is made once', () => {
    const game = homestead({ day: 4, seed: seedWithHappening(4, 'fair') });
    const [[stall], price] = [shown(game).happening.choices, game.farm.market.takings('milk', 100)];
    expect(play(game, { type: 'choose', option: 1 }).coins).toBe(stall.coins);
    expect(game.farm.market.takings('milk', 100) / price).toBeCloseTo(1 + stall.boost.amount / 100);
    expect(refusal(game, { type: 'choose', option: 2 }).code).toBe('farm.noHappening');
    play(game, days(stall.boost.days));
    expect(shown(game).boosts).toEqual([]);
  });

  test('the pedlar sells just what an order lacks', () => {
    const game = homestead({ day: 4, seed: seedWithHappening(4, 'pedlar') });
    const [order] = game.farm.orders.toSorted((a, b) => a.lastDay - b.lastDay);
    play(game, { type: 'choose', option: 2 }, { type: 'deliver', order: order.number });
    expect(stockOf(game)).toEqual({});
  });

  test('left unanswered, it takes the free choice and holds up no day', () => {
    const game = homestead({ day: 18, seed: seedWithHappening(18, 'fox') });
    expect(play(game, NEXT).events).toContainEqual({
      type: 'unanswered',
      id: 'fox',
      choice: 'letItProwl',
    });
    expect(shown(game).boosts).toMatchObject([{ knack: 'animal', lastDay: 22 }]);
  });
});

describe('5. perks', () => {
  test('each level offers three that the farm lacks, and undo deals the same again', () => {
    const game = homestead();
    const offers = [];
    while (shown(game).perkOffer) {
      offers.push(shown(game).perkOffer);
      play(game, { type: 'perk', option: 3 }, { type: 'undo' });
      expect(shown(game).perkOffer).toEqual(offers.at(-1));
      play(game, { type: 'perk', option: 1 });
    }
    expect(offers.map((offer) => new Set(offer).size)).toEqual(Array(game.farm.level - 1).fill(3));
    expect(new Set(shown(game).perks).size).toBe(offers.length);
  });

  test.each(Object.keys(PERKS))('%s makes the same fortnight pay better', (perk) => {
    const worthWith = (perks) => {
      const game = homestead({
        perks,
        seed: seedWithSoil('A1', BEDS.tulip.loves),
        stock: { grain: 90, egg: 99 },
      });
      play(
        game,
        place('tulip', 'A1'),
        place('bees', 'B1'),
        place('chicken', 'A2'),
        place('bakery', 'H6'),
        days(17),
      );
      const [order] = game.farm.orders;
      return netWorth(game.farm) + order.reward;
    };
    expect(worthWith([perk])).toBeGreaterThan(worthWith([]));
  });
});

test('6. a forced sale takes what orders need last', () => {
  const [{ good, quantity }] = ordersOn(SETUP, 1);
  const forcedWith = (spare) => {
    const game = homestead({ money: PENS.pig.cost, stock: { [good]: quantity, wine: spare } });
    play(game, place('pig', 'A1'));
    game.load({
      ...game.farm.toState(),
      homestead: { ...game.farm.toState().homestead, choices: [{ id: 'show', day: 1 }] },
    });
    play(game, NEXT);
    return stockOf(game)[good] ?? 0;
  };
  expect(forcedWith(9)).toBe(quantity);
  expect(forcedWith(0)).toBeLessThan(quantity);
});

test('no good is asked for twice running', () => {
  for (let day = 15; day <= 56; day += 2) {
    const [before, latest] = ordersOn(SETUP, day).slice(-2);
    expect([latest.number - before.number, latest.good === before.good]).toEqual([1, false]);
  }
});

test('7. the scored year is four seasons of 14 days', () => {
  const game = homestead();
  expect(typesOf(play(game, days(55)))).not.toContain('yearEnded');
  expect(farmView(game)).toMatchObject({ season: 'winter', dayOfSeason: 14 });
  expect(typesOf(play(game, NEXT))).toContain('yearEnded');
  expect(game.farm.firstYear.worth).toHaveLength(56);
});

test('a farm has not failed while a perk lets it afford a sowing', () => {
  const failedWith = (perks) => farmView(homestead({ money: BEDS.carrot.cost - 1, perks })).failed;
  expect([failedWith([]), failedWith(['seedSaver'])]).toEqual([true, false]);
});

test('a milestone pays once, and its reward is no sale', () => {
  const game = homestead({
    milestones: [],
    sales: 0,
    money: 0,
    stock: { [ordersOn(SETUP, 1)[0].good]: 999 },
  });
  const { coins, events } = play(game, { type: 'deliver', order: 1 });
  const rewards = events
    .filter(({ type }) => type === 'milestone')
    .map(({ id }) => MILESTONES[id].reward);
  expect(events).toContainEqual({ type: 'milestone', id: 'onTime' });
  expect(game.farm.sales).toBe(coins * 100);
  play(game, { type: 'autosellAll' });
  expect(game.farm.getMoney()).toBe(rewards.reduce((a, b) => a + b, coins));
});

import { expect, test } from 'vitest';
import { RULE_SETS } from '#shared/farm/ruleSets';
import { TEXTS } from '#shared/texts/index';
import { outlookOf } from '../forecast';
import { GameManager } from '../gameManager';
import { classic, NEXT, play, seasons } from '../games.testing';
import { ordersOn } from '../orders';
import { farmView } from '../view';
import { advise } from './advice';
import { par, planDay } from './planner';

const SETUP = { rules: 'seasons', start: 'valley', seed: 'test' };
const adviceFor = (game) => advise(game.farm.toState());
const reasons = (game) => adviceFor(game).map(({ reason }) => reason.type);

/** What the shop or the workshops show for a purchase. */
function shown(game, { id, count = 1 }) {
  const { offers, workshops } = farmView(game, { shop: count, barn: 'max' });
  const { cost, profit, paybackDays } = [...offers, ...workshops].find((row) => row.id === id);
  return { cost, daily: profit, paybackDays };
}

test(
  'following the advice all year makes exactly par, and its figures are always the shop’s',
  { tags: ['slow'] },
  () => {
    const game = GameManager.start(SETUP);
    const builds = [];
    while (game.farm.day <= 112) {
      const morning = new GameManager(game.farm.toState());
      for (const { command, reason } of adviceFor(game)) {
        if (reason.type === 'profit') {
          expect(reason).toMatchObject(shown(reason.later ? game : morning, command));
          if (command.type === 'build') builds.push(reason);
        }
        play(game, command);
      }
    }
    expect(game.farm.firstYear.worth.map((cents) => cents / 100)).toEqual(par(SETUP));
    expect(builds.filter(({ later }) => !later).length).toBeGreaterThan(5);
    expect(builds.filter(({ paybackDays }) => !(paybackDays <= 112))).toEqual([]);
  },
);

const SUPPLIED = {
  day: 28,
  money: 400,
  barn: 3,
  improvements: ['meadow', 'paddock'],
  animals: { chicken: 8 },
  crops: { wheat: 22, carrot: 20 },
};

test('on the last day of spring, a bakery pays back as soon in the advice as in the workshops', () => {
  const game = seasons(SUPPLIED);
  const [{ command, reason }] = adviceFor(game);
  expect(command).toEqual({ type: 'build', id: 'bakery' });
  expect(TEXTS.en.farm.reason(reason)).toMatch(
    new RegExp(`^Costs 300, adds .* pays back in ${shown(game, command).paybackDays} days`),
  );
});

test('advice names a move as the screen does: an order by its goods, an extension as one', () => {
  const [order] = ordersOn(SETUP, 2);
  const [delivery] = adviceFor(seasons({ day: 2, stock: { [order.good]: order.quantity } }));
  expect(TEXTS.en.farm.move(delivery)).toBe(
    `Deliver: ${TEXTS.en.farm.lot(order.good, order.quantity)}`,
  );

  const game = seasons({ ...SUPPLIED, money: 4000 });
  const builds = adviceFor(game).filter(({ command }) => command.type === 'build');
  expect(builds.map(TEXTS.en.farm.move)).toEqual(['Build: Bakery', 'Extend: Bakery']);
  expect(TEXTS.en.farm.reason(builds[1].reason)).toContain('After the moves above');
  const done = builds.map(({ command }) => TEXTS.ru.farm.done(play(game, command)));
  expect(done[1]).toBe('Расширить: Пекарня. Потрачено 300.');
});

test('a workshop is advised after the crops that are to supply it', () => {
  const state = { day: 60, money: 1500, improvements: ['meadow', 'paddock'] };
  const types = adviceFor(seasons(state)).map(({ command }) => command.type);
  expect(types.slice(-3)).toEqual(['plant', 'build', 'next']);
});

test('many small removals are one move, which names all of their loss', () => {
  const game = seasons({ day: 29, money: 0, crops: { wheat: 130 }, improvements: ['estate'] });
  const [{ command, reason }, next] = adviceFor(game);
  expect([command.type, next.command]).toEqual(['remove', NEXT]);
  const saved = outlookOf(game.farm).gainFrom(game.farm.holdings[0][0], -command.count);
  expect(reason.daily).toBeCloseTo(saved / 100, 0);
});

test('it keeps the night’s upkeep in hand once the farm is earning', () => {
  const game = GameManager.start(SETUP);
  const forced = Array.from({ length: 40 }, () => {
    planDay(game);
    return play(game, NEXT).report.sold.forced.units;
  });
  expect(forced.filter((units) => units > 0)).toEqual([]);
});

test('the planner buys the same whatever the seed holds for tomorrow', () => {
  const [a, b] = ['a', 'b'].map((seed) => adviceFor(seasons({ seed })));
  expect(a).toEqual(b);
});

test('advice changes nothing, and its figures are those of its moves', () => {
  const game = seasons({ stock: { egg: 20 } });
  const before = structuredClone(game.farm.toState());
  const advice = adviceFor(game);
  expect(game.farm.toState()).toEqual(before);
  for (const { command, reason } of advice.slice(0, -1)) {
    expect(play(game, command).coins).toBeCloseTo(reason.takings ?? -reason.cost);
  }
  expect(advice.at(-1).command).toEqual(NEXT);
});

test('it delivers an order, holds goods back from a glut, and clears what loses money', () => {
  const [order] = ordersOn(SETUP, 2);
  expect(reasons(seasons({ day: 2, stock: { [order.good]: order.quantity } }))[0]).toBe('order');
  const [sale] = adviceFor(seasons({ stock: { egg: 150 } }));
  expect(sale.reason.kept).toBeGreaterThan(50);
  expect(
    reasons(seasons({ day: 29, money: 0, crops: { wheat: 130 }, improvements: ['estate'] })),
  ).toContain('loss');
});

test('on a full Classic farm it makes room for something better', () => {
  const game = classic({
    money: 5000,
    sales: 200_000,
    crops: { wheat: 600, sunflower: 100 },
    animals: { chicken: 400 },
    improvements: RULE_SETS.classic.items.improvement,
  });
  expect(reasons(game)).toContain('room');
});

test('it buys nothing that the rest of the scored year cannot repay', () => {
  expect(planDay(seasons({ day: 111 }))).toEqual([]);
  expect(planDay(seasons({ day: 113 }))).not.toEqual([]);
});

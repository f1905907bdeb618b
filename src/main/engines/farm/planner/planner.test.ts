import { expect, test } from 'vitest';
import { idsOf, IMPROVEMENTS } from '#shared/farm/catalog';
import { GameManager } from '../gameManager';
import { classic, NEXT, play, seasons } from '../games.testing';
import { ordersOn } from '../orders';
import { advise, par, planDay } from './planner';

const SETUP = { rules: 'seasons', start: 'valley', seed: 'test' };
const adviceFor = (game) => advise(game.farm.toState());
const reasons = (game) => adviceFor(game).map(({ reason }) => reason.type);

test('following the advice all year makes exactly par', () => {
  const game = GameManager.start(SETUP);
  while (game.farm.day <= 112) play(game, ...adviceFor(game).map(({ command }) => command));
  expect(game.farm.firstYear.worth.map((cents) => cents / 100)).toEqual(par(SETUP));
});

test('it keeps the night’s upkeep in hand once the farm is earning', () => {
  const game = GameManager.start(SETUP);
  const forced = Array.from({ length: 40 }, () => {
    planDay(game);
    return play(game, NEXT).report.sold.forced.units;
  });
  expect(forced.filter((units) => units > 0)).toEqual([]);
});

test('par is the same in every release', () => {
  expect(par(SETUP).at(-1)).toBe(386_959.2);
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
    improvements: idsOf(IMPROVEMENTS),
  });
  expect(reasons(game)).toContain('room');
});

test('it buys nothing that the rest of the scored year cannot repay', () => {
  expect(planDay(seasons({ day: 111 }))).toEqual([]);
  expect(planDay(seasons({ day: 113 }))).not.toEqual([]);
});

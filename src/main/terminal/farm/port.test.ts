import { expect, test } from 'vitest';
import { classic, SETUP, seasons } from '#engines/farm/games.testing';
import { par } from '#engines/farm/index';
import { TEXTS } from '#shared/texts/index';
import { Terminal } from '../terminal';
import { TerminalPort } from './port';

/** Plays typed lines, and gives all that was printed. */
async function transcript(game, ...lines) {
  const printed = [];
  const terminal = Object.assign(new Terminal(TEXTS.en), {
    interactive: false,
    print: (text) => printed.push(text),
    note: (text) => printed.push(text),
    readLine: async () => lines.shift(),
  });
  await game.runGame(new TerminalPort(terminal, game, {}));
  return printed.join('\n');
}

test('the menu offers what can be done, and par only in Seasons', async () => {
  const numbers = async (game) => (await transcript(game)).match(/\d+(?=\. )/g).map(Number);
  expect(await numbers(classic())).toEqual(expect.arrayContaining([1, 2, 5, 6, 19]));
  expect((await numbers(classic())).filter((n) => [3, 4, 10, 22, 26].includes(n))).toEqual([]);
  expect(await numbers(seasons())).toEqual(expect.arrayContaining([22, 26]));
});

test('a menu number lists what is unlocked or what is owned, and asks for the rest', async () => {
  const game = classic({ crops: { wheat: 3 } });
  const printed = await transcript(game, '1', '2', '4', '3', '2', '1');
  expect(printed).toContain('1. Chicken: 50\n2. Duck: 85\nBuy: Duck × 4');
  expect(printed).toContain('1. Duck × 4\n2. Wheat × 3\nRemove: Wheat');
  expect(game.farm.toState()).toMatchObject({ animals: { duck: 4 }, crops: { wheat: 2 } });
});

test('“max” of nothing is refused for what is lacking, and not as a wrong number', async () => {
  const printed = await transcript(classic({ money: 30 }), 'buy chicken max', 'remove duck max');
  expect(printed).toMatch(/You need 20 more coins\.\nDuck: /);
});

test('the status gives each order with its number and the days that are left', async () => {
  const game = seasons({ day: 5 });
  const [{ number, reward, lastDay }] = game.farm.orders;
  expect(await transcript(game, 'status')).toMatch(
    new RegExp(`^  ${number}\\. .* → ${reward} \\(${lastDay - 5} days left\\)$`, 'm'),
  );
});

test('par is the planner’s net worth after as many days', { tags: ['slow'] }, async () => {
  const afterFiveDays = TEXTS.en.farm.coins(par(SETUP)[4]);
  expect(await transcript(seasons(), 'next 5', 'par')).toContain(
    `Net worth 1,000; by now the planner had ${afterFiveDays}.`,
  );
});

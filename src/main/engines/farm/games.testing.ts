import { expect } from 'vitest';
import { GameManager } from './gameManager';
import { startingState } from './state';

/** A new farm with some of its state replaced. Money and sales are given in coins. */
function gameOf(rules, { money = 1000, sales = 0, start = 'valley', seed = 'test', ...rest } = {}) {
  const state = startingState({ rules, start, seed });
  return new GameManager({ ...state, money: Math.round(money * 100), sales: sales * 100, ...rest });
}

export const classic = (changes) => gameOf('classic', changes);
export const seasons = (changes) => gameOf('seasons', changes);

export const NEXT = { type: 'next', days: 1 };
export const days = (count) => ({ type: 'next', days: count });
export const SETUP = { rules: 'seasons', start: 'valley', seed: 'test' };
export const sell = (id, count) => ({ type: 'sell', id, count });
export const priceOf = (game, good) => game.farm.market.takings(good, 1);

/** Plays commands that must succeed, and gives the last outcome. */
export function play(game, ...commands) {
  return commands
    .map((command) => {
      const result = game.play(command);
      expect(result).toMatchObject({ ok: true });
      return result.value;
    })
    .at(-1);
}

/** Plays a command that must be refused and change nothing, and gives the refusal. */
export function refusal(game, command) {
  const before = structuredClone(game.farm.toState());
  const result = game.play(command);
  expect(result.ok).toBe(false);
  expect(game.farm.toState()).toEqual(before);
  return result.refusal;
}

export const stockOf = (game) => game.farm.toState().stock;
export const typesOf = ({ events }) => events.map(({ type }) => type);

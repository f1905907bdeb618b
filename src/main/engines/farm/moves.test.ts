import { expect, test } from 'vitest';
import { classic, seasons, SETUP } from './games.testing';
import { ordersOn } from './orders';

const ALWAYS = ['next', 'skip', 'autosell', 'autosellAll'];
const [order] = ordersOn(SETUP, 2);
const ordered = (count) => ({ money: 0, day: 2, stock: { [order.good]: count } });
const bakery = (paused) => ({ bakery: { size: 1, paused, batches: 1, daysLeft: 1 } });

test.each([
  ['a new Classic farm', classic(), ['buy', 'plant', 'improve']],
  ['a new Seasons farm', seasons(), ['buy', 'plant', 'improve', 'build', 'enlarge']],
  ['money for wheat alone', seasons({ money: 20 }), ['plant']],
  ['full land', classic({ money: 100, crops: { wheat: 20 } }), ['remove']],
  ['a full herd', classic({ money: 100, animals: { chicken: 15 } }), ['plant', 'remove']],
  ['stock in Classic', classic({ money: 0, stock: { egg: 1 } }), ['sell']],
  ['part of an order', seasons(ordered(order.quantity - 1)), ['sell']],
  ['just an order', seasons(ordered(order.quantity)), ['sell', 'deliver']],
  ['an order and more', seasons(ordered(order.quantity + 1)), ['sell', 'surplus', 'deliver']],
  ['a running workshop', seasons({ money: 0, workshops: bakery(false) }), ['pause']],
  ['a paused workshop', seasons({ money: 0, workshops: bakery(true) }), ['resume']],
])('with %s, only what can be done is offered', (_, game, actions) => {
  expect(new Set(game.displayAvailableActions())).toEqual(new Set([...ALWAYS, ...actions]));
});

import { expect, test } from 'vitest';
import { play, seasons, SETUP } from './games.testing';
import { milestonesAhead } from './milestones';
import { ordersOn } from './orders';

const progressOf = ({ farm }) =>
  Object.fromEntries(milestonesAhead(farm).map(({ id, value }) => [id, value]));

test('each milestone measures its own figure of the farm', () => {
  const game = seasons({
    day: 9,
    sales: 450,
    animals: { chicken: 2, duck: 1 },
    crops: { wheat: 5 },
    improvements: ['meadow'],
    workshops: { bakery: { size: 2, paused: false, batches: 0, daysLeft: 0 } },
  });
  expect(progressOf(game)).toMatchObject({
    fullYard: 3,
    greenSea: 5,
    ark: 3,
    horizon: 30,
    millionaire: 450,
    // Half of the animals' cost, the meadow and the bakery.
    fortune: 92.5 + 250 + 600,
    master: 2,
    fullCircle: 8,
    guild: 1,
  });
});

test('a delivery counts once toward the milestones of orders', () => {
  const [order] = ordersOn(SETUP, 2);
  const game = seasons({ day: 2, stock: { [order.good]: order.quantity } });
  const { events } = play(game, { type: 'deliver', order: order.number });
  expect(events).toContainEqual({ type: 'milestone', id: 'firstOrder' });
  expect(progressOf(game).supplier).toBe(1);
});

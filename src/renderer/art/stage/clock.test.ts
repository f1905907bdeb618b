import { expect, test } from 'vitest';
import { Clock } from './clock';

function secondsToRest(clock) {
  let frames = 0;
  for (; !clock.isAtRest; frames++) clock.pass(1 / 60);
  return frames / 60;
}

test('time runs at its speed up to the goal, and no further', () => {
  const clock = Object.assign(new Clock(), { goal: 3, speed: 4 });
  clock.pass(0.5);
  expect(clock.time).toBe(2);
  clock.pass(0.5);
  expect(clock.time).toBe(3);
});

test('idle motion stops some seconds after the last input, always in the same picture', () => {
  const clock = new Clock();
  for (const earlier of [0.3, 1.7, 2.9]) {
    clock.stir();
    clock.pass(earlier);
    expect(clock.life).toBeGreaterThan(0);
    clock.stir();
    const seconds = secondsToRest(clock);
    expect(seconds).toBeGreaterThanOrEqual(2);
    expect(seconds).toBeLessThanOrEqual(6);
    expect(clock.life).toBe(0);
  }
});

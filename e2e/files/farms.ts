import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../support/paths';
import { expect } from '../support/test';

export const samplePath = (game) => join(ROOT, 'samples', `v1.${game}`);
export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
export const dayIn = (path) => readJson(path).day;
export const SAMPLE_DAY = dayIn(samplePath('farm'));

/** Waits for a file that the app writes by itself, as in `untilDayIn(autosave).toBe(3)`. */
export const untilDayIn = (path) =>
  expect.poll(() => (existsSync(path) ? dayIn(path) : 0), { intervals: [10] });

/** Puts the sample farm at `parts` inside a folder, and gives its path. */
export function copyFarm(folder, ...parts) {
  const path = join(folder, ...parts);
  mkdirSync(dirname(path), { recursive: true });
  copyFileSync(samplePath('farm'), path);
  return path;
}

export async function passDay(app) {
  expect((await app.call('farm.play', { type: 'next', days: 1 })).ok).toBe(true);
}

/** Waits until the window shows the farm on this day. */
export function expectDay(app, day) {
  return expect(app.page.getByTestId('day')).toHaveText(new RegExp(`(^|\\D)${day}(\\D|$)`));
}

export function expectTitle(app, start) {
  return expect.poll(async () => (await app.title()).split(' — ')[0]).toBe(start);
}

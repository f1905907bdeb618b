import { createHash } from 'node:crypto';
import { TEXTS } from '#shared/texts/index';
import { holdFrames } from '../support/film';
import { expect, test } from '../support/test';
import { battleScreen } from './screen';

const t = TEXTS.en;
/** Longer than a move and the idle motion that follows it. */
const SECONDS_TO_REST = 9;

test(
  'the field is the same, pixel for pixel, however a move is reached',
  { tag: '@motion' },
  async ({ app }) => {
    const { page } = app;
    const screen = battleScreen(app, t);
    const canvas = screen.field.locator('canvas');
    const pixels = async () =>
      createHash('sha1')
        .update(await canvas.evaluate((field) => field.toDataURL()))
        .digest('hex');
    const position = async () => Number(await screen.timeline.inputValue());

    await screen.start({ seed: '18', light: 'elves', dark: 'undead' });
    await screen.seek(92);
    const pass = await holdFrames(page);
    const pixelsAtRest = async () => {
      await pass(SECONDS_TO_REST, SECONDS_TO_REST * 4);
      await expect(screen.field).toHaveAttribute('data-at-rest', 'true');
      return pixels();
    };

    // These moves hold a toss, blows, arrows, two deaths, a buff and a disease.
    await screen.button('Play').click();
    while ((await position()) < 106) await pass(0.5, 4);
    await screen.button('Pause').click();
    const played = await pixelsAtRest();
    await screen.expectAt(106);
    await screen.seek(107);
    expect(await pixelsAtRest()).not.toBe(played);
    await screen.seek(106);
    expect(await pixelsAtRest()).toBe(played);

    // With reduced motion the step is not acted out: its end is there on the very next frame.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.reload();
    await screen.seek(105);
    const passAgain = await holdFrames(page);
    await screen.button('A move forward').click();
    await passAgain(0.01, 1);
    expect(await pixels()).toBe(played);
    await expect(screen.field).toHaveAttribute('data-at-rest', 'true');
  },
);

test('every figure can be reached by keyboard, and shows its numbers', async ({ app }) => {
  const { page } = app;
  const screen = battleScreen(app, t);
  await screen.select('Light').selectOption('elves');
  await screen.select('Dark').selectOption('orcs');
  await screen.unit('Shaman').waitFor();
  await screen.unit('Elf archer 2').hover();
  await expect(page.getByRole('tooltip')).toHaveText(
    /Elf archer 2 · 100 of 100 HP.*Bow 7.*Melee 3/,
  );

  await screen.button('Fight!').focus();
  const reached = new Set();
  for (const key of ['Tab', ...Array(7).fill('ArrowDown'), 'Tab', ...Array(7).fill('ArrowUp')]) {
    await page.keyboard.press(key);
    reached.add(await page.evaluate(() => document.activeElement.ariaLabel));
  }
  expect([...reached].sort()).toEqual((await screen.picture()).sort());
  await expect(page.getByRole('tooltip')).toHaveText(/Orc archer 1.*Bow 3.*Blade 2/);
});

import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Random } from '#engines/random';
import { expect, test } from '../support/test';
import { copyFarm, expectDay, readJson, SAMPLE_DAY } from './farms';

/** The long run: `KILLS=200 npm run test:e2e -- kills`. */
const KILLS = Number(process.env.KILLS ?? 5);

test(`${KILLS} kills during saving each leave a whole file`, async ({
  launch,
  folder,
  home,
  triptych,
}) => {
  test.setTimeout(KILLS * 30_000);
  const random = new Random('kills');
  const path = copyFarm(folder, 'Home.farm');
  const autosave = join(home, 'autosave', 'current.farm');
  const first = await launch({ args: [path] });
  await expectDay(first, SAMPLE_DAY);
  await first.quit();

  for (let kill = 0; kill < KILLS; kill++) {
    const dayBefore = readJson(path).day;
    const app = await launch();
    // A kill between the player's file and the autosave leaves them one save apart, which asks.
    await app.stubDialogs({ answers: ['Overwrite'] });
    await app.page.evaluate(async () => {
      const playAndSave = async () => {
        await window.triptych.call('farm.play', { type: 'next', days: 1 });
        await window.triptych.call('shell.save');
      };
      await playAndSave();
      void (async () => {
        for (;;) await playAndSave();
      })();
    });
    await expect.poll(() => readJson(autosave).day, { intervals: [10] }).toBeGreaterThan(dayBefore);
    // The moment of the kill is the test's input, not a wait for anything.
    await setTimeout(random.below(100));
    await app.kill();

    for (const file of [path, autosave]) {
      const shown = triptych(['farm', 'show', file, '--format', 'json']);
      expect(shown.stderr).toBe('');
      expect(JSON.parse(shown.stdout).day).toBeGreaterThan(dayBefore);
    }
  }
});

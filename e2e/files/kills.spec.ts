import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Random } from '#engines/random';
import { farmFormat } from '#files/farm/format';
import { openFile } from '#files/format';
import { expect, test } from '../support/test';
import { copyFarm, dayIn, expectDay, SAMPLE_DAY, untilDayIn } from './farms';

test.use({ firstGame: 'farm' });

/** The long run: `KILLS=200 npm run test:e2e -- kills`. */
const KILLS = Number(process.env.KILLS ?? 5);

test(`${KILLS} kills during saving each leave a whole file`, async ({ launch, folder, home }) => {
  test.setTimeout(KILLS * 30_000);
  const random = new Random('kills');
  const path = copyFarm(folder, 'Home.farm');
  const autosave = join(home, 'autosave', 'current.farm');

  for (let kill = 0; kill < KILLS; kill++) {
    const dayBefore = dayIn(path);
    // Only the first launch is given the file. The others go on from the autosave.
    const app = await launch({ args: kill === 0 ? [path] : [] });
    if (kill === 0) await expectDay(app, SAMPLE_DAY);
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
    await untilDayIn(autosave).toBeGreaterThan(dayBefore);
    // The moment of the kill is the test's input, not a wait for anything.
    await setTimeout(random.below(100));
    await app.kill();

    for (const file of [path, autosave]) {
      const opened = await openFile(farmFormat, file);
      expect(opened.refusal).toBeUndefined();
      expect(opened.value.day).toBeGreaterThan(dayBefore);
    }
  }
});

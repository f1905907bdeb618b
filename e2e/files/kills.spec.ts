import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Random } from '#engines/random';
import { farmFormat } from '#files/farm/format';
import { openFile } from '#files/format';
import { heroesFormat } from '#files/heroes/format';
import { yearFormat } from '#files/outpost/yearFormat';
import { ROOT } from '../support/paths';
import { expect, test } from '../support/test';
import { readJson } from './farms';

/** The long run: `KILLS=200 npm run test:e2e -- kills`. */
const KILLS = Number(process.env.KILLS ?? 5);

/** Each kill takes the next. `progress` reads the figure of the file that playing raises. */
const KINDS = [
  { sample: 'v1.farm', format: farmFormat, progress: ({ day }) => day },
  { sample: 'v1.outpost', format: yearFormat, progress: ({ moves }) => moves.length },
  {
    sample: 'v2.heroes',
    format: heroesFormat,
    progress: ({ heroes }) => heroes[0].character.coins.gp,
  },
  { sample: 'v2.farm', format: farmFormat, progress: ({ day }) => day },
];

/** Runs in the page. Answers after the first save, and goes on until the kill. */
async function playAndSaveForever({ game, heroId, gold }) {
  const { call } = window.triptych;
  const play = {
    farm: () => call('farm.play', { type: 'next', days: 1 }),
    heroes: () =>
      call('heroes.editCharacter', { id: heroId, edit: { kind: 'coins', coins: { gp: ++gold } } }),
    async outpost() {
      if ((await call('outpost.fightForMe', 'step')).ok) return;
      await call('outpost.move', (await call('outpost.advise')).value[0].line);
    },
  }[game];
  const playAndSave = async () => {
    await play();
    await call('shell.save');
  };
  await playAndSave();
  void (async () => {
    for (;;) await playAndSave();
  })();
}

test(`${KILLS} kills during saving each leave a whole file`, async ({ launch, folder }) => {
  test.setTimeout(KILLS * 30_000);
  const random = new Random('kills');

  for (let kill = 0; kill < KILLS; kill++) {
    const { sample, format, progress } = KINDS[kill % KINDS.length];
    // A year ends, so a game is killed twice and then begun anew: once opened from its file, and
    // once going on from the autosave.
    const name = `${Math.floor(kill / KINDS.length / 2)}-${sample}`;
    const [path, home] = [join(folder, name), join(folder, `home-${name}`)];
    const autosave = join(home, 'autosave', `current.${format.game}`);
    const progressIn = (file) => (existsSync(file) ? progress(readJson(file)) : 0);
    const isNew = !existsSync(path);
    if (isNew) copyFileSync(join(ROOT, 'samples', sample), path);
    const before = progressIn(path);

    const app = await launch({ home, settings: { game: format.game }, args: isNew ? [path] : [] });
    await expect.poll(() => app.title()).toContain(name);
    // A kill between the player's file and the autosave leaves them one save apart, which asks.
    await app.stubDialogs({ answers: ['Overwrite'] });
    const heroId = readJson(path).heroes?.[0].id;
    await app.page.evaluate(playAndSaveForever, { game: format.game, heroId, gold: before });
    await expect.poll(() => progressIn(autosave), { intervals: [10] }).toBeGreaterThan(before);
    // The moment of the kill is the test's input, not a wait for anything.
    await setTimeout(random.below(100));
    await app.kill();

    for (const file of [path, autosave]) {
      expect((await openFile(format, file)).refusal, file).toBeUndefined();
      expect(progressIn(file), file).toBeGreaterThan(before);
    }
  }
});

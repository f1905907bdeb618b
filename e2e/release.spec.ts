// The two promises, against what the first release wrote: see docs/releases.md.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf, digestOfKeys } from '../releases/digest.testing';
import { expectDay, expectTitle, readJson } from './files/farms';
import { ROOT } from './support/paths';
import { expect, test } from './support/test';

const RECORD = join(ROOT, 'releases', '1');

test('the released commands give the same JSON and CSV', ({ triptych, folder }) => {
  cpSync(join(ROOT, 'samples'), join(folder, 'samples'), { recursive: true });
  for (const { args, input, file, keys, digest } of readJson(join(RECORD, 'commands.json'))) {
    const { status, stdout } = triptych(args, { input });
    const text = file ? readFileSync(join(folder, file), 'utf8') : stdout;
    const today = keys ? digestOfKeys(JSON.parse(text), keys.split(' ')) : digestOf(text);
    expect.soft([status, today], args.join(' ')).toEqual([0, digest]);
  }
});

/** Copies the recorded player's files into `folder`, as if they had always been there. */
function moveIn(folder) {
  cpSync(join(RECORD, 'player'), folder, { recursive: true });
  for (const name of ['settings.json', 'autosave/current.farm', 'autosave/current.heroes']) {
    const path = join(folder, 'home', name);
    const moved = (_, value) =>
      value?.startsWith?.('/home/player') ? join(folder, value.slice(12)) : value;
    writeFileSync(path, JSON.stringify(JSON.parse(readFileSync(path, 'utf8'), moved)));
  }
  return join(folder, 'home');
}

test('the data folder that the release wrote opens whole', async ({ launch, folder }) => {
  const home = moveIn(folder);
  const app = await launch({ home, language: null });
  const recorded = (...parts) => readJson(join(RECORD, 'player', 'home', ...parts));
  async function expectSavedAsAutosaved(game, name) {
    await expectTitle(app, `• ${name}`);
    expect(await app.call('shell.save')).toMatchObject({ ok: true });
    const autosaved = recorded('autosave', `current.${game}`);
    delete autosaved.origin;
    expect(readJson(join(folder, name))).toMatchObject(autosaved);
  }

  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Ферма');
  await expectDay(app, 9);
  expect((await app.call('shell.backups')).value).toHaveLength(3);
  expect((await app.call('farm.scores')).value).toEqual(
    recorded('records', 'farm-scores.json').records,
  );
  await expectSavedAsAutosaved('farm', 'Моя ферма.farm');

  await app.menu('Вид', 'Герои');
  await expectTitle(app, '• Table.heroes');
  expect((await app.call('shell.backups')).value).toHaveLength(1);
  await expectSavedAsAutosaved('heroes', 'Table.heroes');

  const logs = readdirSync(join(home, 'logs')).filter((name) => name.endsWith('.battle'));
  expect(logs).toHaveLength(2);
  for (const name of logs) {
    expect(await app.call('battle.openRecent', name)).toMatchObject({ ok: true });
  }
  await app.quit();
  const { theme, muted, language, window } = recorded('settings.json');
  expect(readJson(join(home, 'settings.json'))).toMatchObject({ theme, muted, language, window });
  expect(readJson(join(home, 'records', 'battle-ladder.json')).records).toEqual({ patrol: 7 });
  expect(readdirSync(home, { recursive: true }).filter((name) => /\.kept$/.test(name))).toEqual([]);
});

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/test';

const A3 = 2;
const attack = (app, unit) => app.call('outpost.order', { kind: 'attack', unit, target: A3 });

test('an unfinished raid survives a quit, and once won is logged and counted', async ({
  launch,
  folder,
}) => {
  const first = await launch();
  await first.call('outpost.startSetRaid', 'firstBlood');
  await attack(first, 1);
  await first.quit();

  const app = await launch();
  expect((await attack(app, 1)).refusal.code).toBe('outpost.hasActed');
  await app.stubDialogs();
  expect((await app.call('outpost.leaveRaid')).refusal.code).toBe('cancelled');
  await attack(app, 2);
  await app.call('outpost.endRound');
  await attack(app, 1);
  await attack(app, 2);
  expect(
    JSON.parse(readFileSync(app.inHome('records', 'outpost-raids.json'), 'utf8')).records,
  ).toEqual({ firstBlood: 3 });
  expect(existsSync(app.inHome('autosave', 'raid.outpost'))).toBe(false);

  const log = app.inHome('logs', readdirSync(app.inHome('logs')).sort()[0]);
  const broken = join(folder, 'broken.outpost');
  writeFileSync(broken, readFileSync(log, 'utf8').replace('attack 1 a3', 'attack 1 c3'));
  await app.call('outpost.leaveRaid');
  expect((await app.open(broken)).refusal).toMatchObject({
    code: 'outpost.wrongStep',
    details: { step: 2 },
  });
  expect((await app.call('outpost.seek', 1)).refusal.code).toBe('outpost.noRaid');
  expect((await app.open(log)).ok).toBe(true);
  expect((await app.call('outpost.seek', 1)).ok).toBe(true);
});

test('a skirmish takes heroes from the roster, and the bot can fight it', async ({
  app,
  folder,
}) => {
  await app.call('heroes.roll', { method: '4d6', count: 1, seed: 'one' });
  await app.call('outpost.searchRoster', '');
  const roster = app.inHome('autosave', 'current.heroes');
  await expect.poll(() => existsSync(roster)).toBe(true);
  const [{ id }] = JSON.parse(readFileSync(roster, 'utf8')).heroes;
  expect((await app.call('outpost.enlist', id)).ok).toBe(true);
  await app.call('outpost.startSkirmish', { threat: 4, seed: 'easy' });
  await app.call('outpost.fightForMe', 'raid');

  const save = join(folder, 'raid.outpost');
  await app.stubDialogs({ save });
  await app.call('outpost.saveLog');
  const { setup, ending } = JSON.parse(readFileSync(save, 'utf8'));
  expect([setup.squad.length, setup.squad[3].who.appearance.id, ending]).toEqual([4, id, 'beaten']);
});

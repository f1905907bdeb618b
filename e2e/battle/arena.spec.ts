import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TEXTS } from '#shared/texts/index';
import { expectAccessible } from '../support/accessibility';
import { saveInGtkDialog } from '../support/gtk';
import { ROOT } from '../support/paths';
import { expectTidy, SMALLEST_WINDOW } from '../support/layout';
import { expect, test } from '../support/test';
import { scenes } from './scenes';
import { battleScreen } from './screen';

const t = TEXTS.en;
const SAMPLE = join(ROOT, 'samples', 'v1.battle');
const read = (path) => readFileSync(path, 'utf8');

test('one click plays the squads on show to the end, and the log is saved unasked', async ({
  app,
  triptych,
}) => {
  const screen = battleScreen(app, t);
  const seed = await app.page.locator('.seed .selectable').textContent();
  await screen.select('Light').selectOption('humans');
  await screen.select('Dark').selectOption('undead');
  await expect(screen.unit('dark-mage-1')).toHaveAccessibleName('Necromancer, 100 of 100 HP');
  await expect(screen.unit('light-archer-1')).toHaveAccessibleName(/^Crossbowman 1/);

  await screen.button('Fight!').click();
  await screen.lines.nth(1).waitFor();
  await screen.button('Skip to the end').click();
  await expect(screen.result.getByRole('row')).toHaveCount(17);
  await app.page.getByRole('tab', { name: 'Recent' }).click();
  await expect(app.page.locator('.recent li')).toContainText([seed]);

  const flags = ['battle', '--seed', seed, '--light', 'humans', '--dark', 'undead', '--out', 'x'];
  const kept = readdirSync(app.inHome('logs'))
    .sort()
    .map((name) => read(app.inHome('logs', name)));
  expect(kept).toEqual([triptych([...flags, '--format', 'json']).stdout, triptych(flags).stdout]);

  await app.inMain(({ shell }) => {
    shell.openPath = async (path) => ((globalThis.shownFolder = path), '');
  });
  await screen.button('Show the log folder').click();
  await expect.poll(() => app.inMain(() => globalThis.shownFolder)).toBe(app.inHome('logs'));

  // Watching it again keeps no second log.
  await app.page.locator('.recent li button').click();
  await expect(screen.result).toBeHidden();
  await screen.button('Skip to the end').click();
  await screen.result.waitFor();
  expect(readdirSync(app.inHome('logs'))).toHaveLength(2);
});

test('a replay can be sought through, and gives nothing away', async ({ app }) => {
  const screen = battleScreen(app, t);
  await screen.start({ seed: '18', light: 'elves', dark: 'undead' });
  await screen.seek(106);
  const firstPass = await screen.picture();
  expect(firstPass.join()).toMatch(/privileged.*diseased/);

  await expect(screen.lines).toHaveCount(106);
  await expect(app.page.locator('.track .death')).toHaveCount(4);
  await expect(screen.timeline).toHaveAttribute('max', '180');
  await expect(app.page.locator('.plot polyline')).toHaveAttribute('points', / 106,[\d.]+$/);
  expect(readdirSync(app.home)).not.toContain('logs');

  await screen.lines.nth(19).click();
  await screen.expectAt(20);
  await screen.button('A move back').click();
  await screen.expectAt(19);
  await screen.button('Skip to the end').click();
  await expect(screen.result).toContainText(
    /The elves win.*began with a chance of (2[6-9]|3[01])%/,
  );
  await expect(screen.timeline).toHaveAttribute('max', '140');
  await screen.result.getByRole('button', { name: 'Turning point' }).click();
  await expect(screen.result).toBeHidden();

  const { x, y, width } = await screen.timeline.boundingBox();
  await app.page.mouse.move(x + 5, y + 10);
  await app.page.mouse.down();
  await app.page.mouse.move(x + (width * 106) / 140, y + 10, { steps: 8 });
  await app.page.mouse.up();
  await screen.expectAt(106);
  expect(await screen.picture()).toEqual(firstPass);

  await screen.select('Kind of move').selectOption('death');
  await expect(screen.lines).toHaveCount(12);
  await screen.unit('dark-archer-1').click();
  await expect(screen.lines).toHaveText([/hunter\s1.*killed/]);

  await app.page.reload();
  await screen.expectAt(106);
  expect(await screen.picture()).toEqual(firstPass);
});

test('an endless battle does not hold up the next one’s chance of winning', async ({ app }) => {
  const sturdy = (race) => ({
    [`${race}.mage.count`]: 50,
    [`${race}.mage.hp`]: 10_000,
    [`${race}.archer.count`]: 0,
    [`${race}.warrior.count`]: 0,
  });
  // Played to win, 100,000 moves of these keep the thread busy for a long time.
  const edits = { ...sturdy('humans'), ...sturdy('undead') };
  const command = { side: 'light', opponent: 'clever' };
  await app.call('battle.start', { light: 'humans', dark: 'undead', edits, command });
  await battleScreen(app, t).start({ seed: '18' });
  await expect(app.page.locator('.timeline dd').first()).toHaveText(/%$/);
});

test('a log is saved through the real dialog', { tag: '@linux' }, async ({ app, folder }) => {
  const screen = battleScreen(app, t);
  await screen.start({ seed: '42' });
  await screen.button('Save log').click();
  await app.page.getByRole('menuitem', { name: 'As a replay' }).click();
  await saveInGtkDialog('Save log', join(folder, 'duel'));
  await expect(app.notices).toContainText('Saved “duel.battle”');
  expect(read(join(folder, 'duel.battle'))).toBe(read(SAMPLE));
});

test('files and seeds: the extension picks the format, and a refusal changes nothing', async ({
  app,
  folder,
}) => {
  const screen = battleScreen(app, t);
  await app.open(SAMPLE);
  await expect(screen.lines.first()).toContainText('Goblin 3 clubs the human mage');
  await screen.seek(30);
  for (const [name, start] of [
    ['a.csv', '\ufeffmove,round'],
    ['a.TXT', 'Humans v Orcs'],
    ['a.json', '{'],
  ]) {
    await app.stubDialogs({ save: join(folder, name) });
    await app.call('battle.saveLog', 'text');
    expect(read(join(folder, name)).slice(0, start.length)).toBe(start);
  }

  writeFileSync(
    join(folder, 'edited.battle'),
    read(SAMPLE).replace('"targetHp":60', '"targetHp":61'),
  );
  await app.stubDialogs({ open: join(folder, 'edited.battle') });
  await screen.button('Open…').click();
  await expect(app.notices).toContainText('edited.battle: Move 3 is wrong');
  await screen.input('Seed').fill('x'.repeat(65));
  await screen.button('New battle').click();
  await expect(app.notices).toContainText('The seed has 65 characters');
  expect((await app.call('battle.openRecent', '../../files/a.json')).ok).toBe(false);
  await screen.expectAt(30);
});

test('every screen passes axe in both themes, and fits the smallest window', async ({ app }) => {
  const checked = ['showcase', 'result', 'recent', 'command', 'ladder', 'odds', 'what-if', 'sweep'];
  await app.resize(...SMALLEST_WINDOW);
  for (const [name, play] of Object.entries(scenes)) {
    await play(app, t);
    if (checked.includes(name)) await expectAccessible(app);
    await expectTidy(app, name);
  }
});

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TEXTS } from '#shared/texts/index';
import { expectAccessible } from '../support/accessibility';
import { saveInGtkDialog } from '../support/gtk';
import { ROOT } from '../support/paths';
import { expectTidy } from '../support/layout';
import { expect, test } from '../support/test';
import { scenes } from './scenes';
import { battleScreen } from './screen';

const t = TEXTS.en;
const SAMPLE = join(ROOT, 'samples', 'v1.battle');
const read = (path) => readFileSync(path, 'utf8');

test(
  'one click plays the squads on show to the end, and the log is saved unasked',
  { tag: '@motion' },
  async ({ app, triptych }) => {
    const screen = battleScreen(app, t);
    const [, seed] = /Seed: (\w+)/.exec(await screen.field.innerText());
    await screen.select('Light').selectOption('humans');
    await screen.select('Dark').selectOption('undead');
    await expect(screen.unit('Necromancer')).toHaveAccessibleName('Necromancer, 100 of 100 HP');
    await expect(screen.unit('Crossbowman 1')).toBeVisible();

    await screen.button('Fight!').click();
    await screen.showLog();
    await screen.lines.first().waitFor();
    await screen.button('Skip to the end').click();
    await expect(screen.result).toContainText(/Did most for the humans.*Did most for the undead/);
    await screen.button('Statistics').click();
    await expect(app.page.getByRole('row')).toHaveCount(17);
    await app.page.keyboard.press('Escape');
    await screen.tab('Recent').click();
    await expect(screen.recent).toContainText([seed]);

    const flags = ['battle', '--seed', seed, '--light', 'humans', '--dark', 'undead', '--out'];
    const kept = readdirSync(app.inHome('logs'))
      .sort()
      .map((name) => read(app.inHome('logs', name)));
    expect(kept).toEqual([
      triptych([...flags, 'x.battle']).stdout,
      triptych([...flags, 'x']).stdout,
    ]);

    await app.inMain(({ shell }) => {
      shell.openPath = async (path) => ((globalThis.shownFolder = path), '');
    });
    await screen.button('Show the log folder').click();
    await expect.poll(() => app.inMain(() => globalThis.shownFolder)).toBe(app.inHome('logs'));

    // Watching it again keeps no second log.
    await screen.recent.click();
    await expect(screen.result).toBeHidden();
    await screen.button('Skip to the end').click();
    await screen.result.waitFor();
    expect(readdirSync(app.inHome('logs'))).toHaveLength(2);
  },
);

/** Played to win, 100,000 moves of these would keep the thread of the chances busy for long. */
function startEndlessBattle(app) {
  const sturdy = (race) => ({
    [`${race}.mage.count`]: 50,
    [`${race}.mage.hp`]: 10_000,
    [`${race}.archer.count`]: 0,
    [`${race}.warrior.count`]: 0,
  });
  const edits = { ...sturdy('humans'), ...sturdy('undead') };
  const command = { side: 'light', opponent: 'clever' };
  return app.call('battle.start', { light: 'humans', dark: 'undead', edits, command });
}

test('a replay can be sought through, gives nothing away and waits for no earlier battle', async ({
  app,
}) => {
  const screen = battleScreen(app, t);
  await startEndlessBattle(app);
  await screen.start({ seed: '18', light: 'elves', dark: 'undead' });
  await screen.showLog();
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
  await screen.button('A move back').dblclick();
  await screen.expectAt(18);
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
  await screen.unit('Hunter 1').click();
  await expect(screen.lines).toHaveText([/hunter\s1.*killed/]);

  await app.page.reload();
  await screen.expectAt(106);
  expect(await screen.picture()).toEqual(firstPass);
});

test('a log is saved through the real dialog', { tag: '@linux' }, async ({ app, folder }) => {
  const screen = battleScreen(app, t);
  await screen.start({ seed: '42' });
  await screen.showLog();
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
  await screen.showLog();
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
  writeFileSync(join(folder, 'edited.battle'), read(SAMPLE).slice(0, 5000));
  await screen.button('Open…').click();
  await expect(app.notices).toContainText(/edited.battle: .* cut off at move \d+/);
  expect((await app.call('battle.openRecent', '../../files/a.json')).ok).toBe(false);
  await screen.expectAt(30);

  await screen.button('New battle').click();
  await screen.input('Seed').fill('x'.repeat(65));
  await screen.button('Fight!').click();
  await expect(app.notices).toContainText('The seed has 65 characters');
  await screen.start({ seed: '1/2: what?' });
  await screen.button('Skip to the end').click();
  await screen.tab('Recent').click();
  await expect(screen.recent).toContainText(['Seed: 1/2: what?']);
});

/** Nothing is drawn over the hint's bulb: not even the marks of the units beside it. */
async function expectHintOnTop({ hinted }) {
  const isOnTop = await hinted.evaluate((unit) => {
    for (const marks of document.querySelectorAll('.marks')) marks.style.pointerEvents = 'auto';
    const { x, y, width, height } = unit.querySelector('.hinted').getBoundingClientRect();
    return unit.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  expect(isOnTop).toBe(true);
}

test('the main screens pass axe in both themes, and all fit the smallest window', async ({
  app,
}) => {
  const checked = ['ready', 'result', 'command', 'ladder', 'stale', 'sweep'];
  for (const [name, play] of Object.entries(scenes)) {
    await play(app, t);
    if (checked.includes(name)) await expectAccessible(app);
    await expectTidy(app, name);
    if (name === 'command') await expectHintOnTop(battleScreen(app, t));
  }
});

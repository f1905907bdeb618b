import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Match } from '#engines/battle/index';
import { underWayFormat } from '#files/battle/underWay';
import { toFileText } from '#files/format';
import { withOrigin } from '#files/snapshot';
import { LADDER } from '#shared/battle/ladder';
import { TEXTS } from '#shared/texts/index';
import { doubleClick } from '../support/screen';
import { expect, test } from '../support/test';
import { battleScreen } from './screen';

const t = TEXTS.en;
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const ordersOf = ({ page }) => page.getByRole('region', { name: 'Orders' });
const oneByOne = ({ page }) => page.getByRole('radio', { name: 'One move' }).check();

function replaysOf(app) {
  const names = existsSync(app.inHome('logs')) ? readdirSync(app.inHome('logs')) : [];
  return names.filter((name) => name.endsWith('.battle'));
}

test('a commanded battle is played and won by keyboard', async ({ app, triptych }) => {
  const screen = battleScreen(app, t);
  const press = async (...keys) => {
    for (const key of keys) await app.page.keyboard.press(key);
  };
  const command = { side: 'light', opponent: 'random' };
  await press('l');
  await app.call('battle.start', { light: 'humans', dark: 'orcs', seed: '2', command });
  const bar = ordersOf(app);
  await expect(bar).toContainText(/Your move: Crossbowman.2.*All will strike it/);
  await press('o');
  await expect(bar.getByRole('radio', { name: 'One move' })).toBeChecked();

  await press('2', 'ArrowDown');
  await expect(screen.unit('Orc archer 1')).toBeFocused();
  await expect(screen.unit('Orc archer 1')).toHaveAccessibleName(
    /100 HP, yet to move, hits for 3, 3 damage$/,
  );
  await press('Enter');
  await expect(screen.lines).toContainText(['Crossbowman 2 strikes orc archer 1']);

  await screen.yourMove.waitFor();
  await press('h');
  await expect(screen.hinted).toBeFocused();
  await expect(bar).toContainText('A buff adds 9 to the next blow');
  await press('Enter');
  await screen.expectAt(2);
  await press('ArrowLeft');
  await expect(screen.yourMove).toBeHidden();
  await press('Space');
  await screen.yourMove.waitFor();

  // A clicked line of the log keeps none of the game's keys.
  await screen.lines.first().click();
  await screen.expectAt(1);
  await press('End');
  await screen.yourMove.waitFor();
  await press('h');
  await expect(screen.hinted).toBeFocused();
  await press('Enter');
  await screen.expectAt(3);
  await screen.lines.last().click();
  await press('ArrowLeft');
  await screen.expectAt(2);
  await press('End');
  await screen.yourMove.waitFor();
  await press('Enter');
  await screen.expectAt(4);

  await screen.yourMove.waitFor();
  await press('f');
  await screen.lines.nth(4).waitFor();
  await press('Equal');
  await expect(app.page.getByRole('radio', { name: '4×' })).toBeChecked();
  await press('End');
  await expect(screen.result.getByRole('heading')).toHaveText('Victory');
  await expect(screen.result).toContainText('began with a chance of >99%');
  await expect(screen.result).not.toContainText('Turning point');
  await press('PageUp');
  await expect(app.page.getByRole('paragraph').filter({ hasText: 'killed' }).first()).toBeVisible();
  await press('Home');
  await screen.expectAt(0);

  await expect.poll(() => replaysOf(app)).toHaveLength(1);
  const { stdout } = triptych(['replay', app.inHome('logs', replaysOf(app)[0])]);
  expect(stdout).toMatch('A player commanded the humans against a random opponent.');
});

const HOPELESS = {
  light: 'humans',
  dark: 'orcs',
  seed: '2',
  command: { side: 'light', opponent: 'clever' },
  edits: { 'orcs.warrior.count': 9 },
};

test('a step back that is taken before an order is answered stays paused', async ({ app }) => {
  const screen = battleScreen(app, t);
  await app.call('battle.start', HOPELESS);
  await screen.yourMove.waitFor();
  // The move is shown first, and the answer follows it: the key goes between the two.
  await app.page.evaluate(() => {
    let isPressed = false;
    window.triptych.listen((messages) => {
      if (isPressed || !messages.some(({ name }) => name === 'battle')) return;
      isPressed = true;
      dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft', code: 'ArrowLeft' }));
    });
  });
  await screen.unit('Goblin 9').click();
  await expect(screen.button(t.battle.playback.play)).toBeVisible();
  await screen.field.and(app.page.locator('[data-at-rest=true]')).waitFor();
  await screen.expectAt(0);
});

test(
  'a double click on a target gives one order',
  { tag: ['@linux', '@motion'] },
  async ({ app }) => {
    const screen = battleScreen(app, t);
    await app.call('battle.start', HOPELESS);
    await oneByOne(app);
    await doubleClick(app, screen.unit('Goblin 9'));
    await screen.button('Hint').click();
    await screen.hinted.waitFor();
    await screen.expectAt(1);
  },
);

test('a commanded battle outlives a kill and a quit, is not dropped unasked, and can be lost', async ({
  launch,
}) => {
  const first = await launch();
  let screen = battleScreen(first, t);
  await screen.select('Light').selectOption('humans');
  await screen.select('You').selectOption('dark');
  await first.call('battle.start', HOPELESS);
  await oneByOne(first);
  await screen.unit('Human mage').click();
  await expect(first.notices).toContainText('cannot be used on this unit');
  await screen.unit('Goblin 9').click();
  await screen.expectAt(1);
  await screen.yourMove.waitFor();
  const before = await screen.picture();
  const autosave = first.inHome('autosave', 'current.battle');
  await expect.poll(() => existsSync(autosave) && readJson(autosave).orders.length).toBe(1);
  await first.kill();

  const app = await launch();
  screen = battleScreen(app, t);
  await screen.expectAt(1);
  await app.stubDialogs();
  await screen.button('New battle').click();
  const asked = (message) => expect.poll(() => app.shownDialogs()).toMatchObject([{ message }]);
  await asked(t.battle.command.abandon);
  expect((await app.call('shell.save')).refusal.code).toBe('battle.unfinished');
  expect(await screen.picture()).toEqual(before);

  // Quitting asks only if the autosave cannot be written.
  rmSync(app.inHome('autosave'), { recursive: true });
  writeFileSync(app.inHome('autosave'), '');
  await app.stubDialogs();
  await app.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).close());
  await asked(t.common.files.askQuit);
  rmSync(app.inHome('autosave'));
  await app.quit();

  const last = await launch();
  screen = battleScreen(last, t);
  await screen.expectAt(1);
  await screen.button('Finish for me').click();
  await screen.yourMove.waitFor({ state: 'hidden' });
  await screen.button('Skip to the end').click();
  await expect(screen.result).toContainText(/^Defeat.*Your squad fell, with \d+ enemies left/);
  await expect.poll(() => existsSync(autosave)).toBe(false);
  expect(replaysOf(last)).toHaveLength(1);
  await screen.button('New battle').click();
  await expect(screen.select('Light')).toHaveValue('humans');
  await expect(screen.select('You')).toHaveValue('dark');
});

/** Leaves the first rung one order short of a win, as if the player had quit there. */
function leaveNearlyWon(home) {
  const { setup, command } = LADDER.patrol;
  const match = new Match(setup, 'ladder', command);
  while (match.turn) match.order(match.hint().value);
  const nearly = Match.resume({ ...match.record, orders: match.record.orders.slice(0, -1) }).value;
  const format = withOrigin(underWayFormat, { unsaved: true });
  mkdirSync(join(home, 'autosave'), { recursive: true });
  const text = toFileText(format, {
    match: nearly,
    rung: 'patrol',
    seen: nearly.log.moves.length,
  }).value;
  writeFileSync(join(home, 'autosave', 'current.battle'), text);
  return match.score;
}

test('the autosave of a battle under way opens by hand, and goes on', async ({ app, folder }) => {
  leaveNearlyWon(folder);
  expect(await app.open(join(folder, 'autosave', 'current.battle'))).toEqual({ ok: true });
  const screen = battleScreen(app, t);
  await screen.button('Finish them').click();
  await expect(screen.result).toContainText('Victory');
});

test('the ladder records the player’s own win, but none that was finished for them', async ({
  launch,
  home,
}) => {
  const score = leaveNearlyWon(home);
  const app = await launch();
  const screen = battleScreen(app, t);
  await expect(ordersOf(app)).toContainText('as good as won');
  await screen.button('Finish them').click();
  await screen.button('Next battle').click();
  await screen.unit('Zombie 6').waitFor();

  await app.call('battle.seek', 1e6);
  await screen.button('Finish for me').click();
  await screen.yourMove.waitFor({ state: 'hidden' });
  // A battle fought to its end is kept by a quit before its last move is shown.
  await app.quit();
  expect(replaysOf(app)).toHaveLength(2);
  expect(readJson(join(home, 'records', 'battle-ladder.json')).records).toEqual({ patrol: score });

  const last = await launch();
  const again = battleScreen(last, t);
  await again.goTo('ladder');
  await expect(last.page.getByText('Best:')).toHaveText([`Best: ${score} of 8 survived`]);
});

test('an order stands through a quit until it is halted, and a lost battle is yielded', async ({
  launch,
  triptych,
}) => {
  const first = await launch();
  let screen = battleScreen(first, t);
  const edits = { ...HOPELESS.edits, 'orcs.warrior.hp': 900, 'elves.mage.count': 0 };
  await first.call('battle.start', { ...HOPELESS, edits, light: 'elves' });
  await screen.yourMove.waitFor();
  await screen.yourMove.waitFor();
  await screen.unit('Goblin 9').click();
  await expect(ordersOf(first)).toContainText(/All strike goblin.9/);
  await expect(screen.unit('Goblin 9')).toHaveAccessibleName(/the standing order’s target/);
  await screen.button('Pause').click();
  await first.quit();

  const app = await launch();
  screen = battleScreen(app, t);
  await expect(ordersOf(app)).toContainText(/All strike goblin.9/);
  await app.page.keyboard.press('Escape');
  await expect(ordersOf(app)).toContainText(/Your move: Elf (archer|warrior).*as good as lost/);
  await screen.button('Yield').click();
  await expect(screen.result).toContainText(/^Defeat.*You yielded in round 1/);
  await expect.poll(() => replaysOf(app)).toHaveLength(1);
  const { stdout } = triptych(['replay', app.inHome('logs', replaysOf(app)[0])]);
  expect(stdout).toMatch(/The elves yield.\nThe orcs win/);
});

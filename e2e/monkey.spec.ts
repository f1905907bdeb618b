import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '#engines/random';
import { GAMES } from '#shared/games';
import { expect, test } from './support/test';

/** The long run: `MONKEY_STEPS=2000 npm run test:e2e -- monkey`. */
const STEPS = Number(process.env.MONKEY_STEPS ?? 240);
const SEED = process.env.MONKEY_SEED ?? 'monkey';

const KEYS = [
  ...[
    'Tab',
    'Shift+Tab',
    'Enter',
    'Space',
    'Escape',
    'Escape',
    'Delete',
    'Backspace',
    'ControlOrMeta+z',
  ],
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'PageDown'],
  ...'abcdefghijklmnopqrstuvwxyz1234567890',
];
const TYPED = [
  '',
  '0',
  '3',
  '17',
  '-1',
  '1,5',
  '1e9',
  '99999999999',
  'abc',
  'Ёжик <b>',
  'x'.repeat(300),
];

/** The middle of every control that a pointer can reach just now. */
function controlsOnScreen() {
  const controls = 'button, input, select, summary, [role=menuitem], [role=option], [role=slider]';
  return [...document.querySelectorAll(controls)].flatMap((control) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    return control.contains(document.elementFromPoint(x, y))
      ? [{ x, y, isList: control.matches('select') }]
      : [];
  });
}

/** Native dialogs save into `folder`, open the last file saved, and give each answer in turn. */
function answerEverything({ dialog, shell }, folder) {
  let turn = 0;
  let lastSaved;
  dialog.showSaveDialog = async (_, { filters }) => {
    lastSaved = `${folder}/${turn++}.${filters[0].extensions[0]}`;
    return { canceled: false, filePath: lastSaved };
  };
  dialog.showOpenDialog = async () => ({ canceled: !lastSaved, filePaths: [lastSaved] });
  dialog.showMessageBox = async (_, { buttons }) => ({ response: turn++ % buttons.length });
  shell.openPath = async () => '';
  shell.showItemInFolder = () => undefined;
}

async function takeStep({ page }, random) {
  const kind = random.below(10);
  if (kind < 3) return page.keyboard.press(random.pick(KEYS));
  const controls = await page.evaluate(controlsOnScreen);
  if (controls.length === 0) return;
  const { x, y, isList } = random.pick(controls);
  if (isList) {
    // A native list would hold the keyboard, out of Playwright's reach.
    await page.evaluate((point) => document.elementFromPoint(...point)?.focus(), [x, y]);
    return page.keyboard.press(random.pick(['ArrowDown', 'End', 'ArrowUp']));
  }
  await page.mouse.click(x, y);
  if (await page.evaluate(() => document.activeElement.matches('input:read-write'))) {
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(random.pick(TYPED));
  }
}

test(
  `${STEPS} random clicks and keys raise no error, and leave saves that open`,
  { tag: '@motion' },
  async ({ launch, folder, home }) => {
    test.setTimeout(120_000 + STEPS * 500);
    const random = new Random(SEED);
    const app = await launch();
    await app.inMain(answerEverything, folder);

    for (let step = 0; step < STEPS; step++) {
      if (step % 40 === 0) await app.call('shell.show', GAMES[(step / 40) % GAMES.length]);
      await takeStep(app, random);
      const notices = await app.notices.textContent();
      expect(notices, `step ${step}`).not.toMatch(
        /went wrong|malformed|failing|сбой|неверно и|не работает/,
      );
    }
    // The last battle may be under way, and then quitting asks.
    await app.inMain(({ dialog }) => void (dialog.showMessageBox = async () => ({ response: 0 })));
    await app.quit();

    const saves = [folder, home].flatMap((root) =>
      readdirSync(root, { recursive: true })
        .filter((name) => GAMES.some((game) => name.endsWith(`.${game}`)))
        .map((name) => join(root, name)),
    );
    expect(saves.length).toBeGreaterThan(0);
    const checker = await launch({ home: join(folder, 'checker'), language: 'en' });
    for (const save of saves) {
      // The file before may have been an unfinished battle or raid.
      expect(await checker.open(save, ['Abandon']), save).toEqual({ ok: true });
    }
  },
);

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SRD_NOTICE } from '#shared/common/credits';
import { saveInGtkDialog } from '../support/gtk';
import { ROOT } from '../support/paths';
import { expect, test } from '../support/test';
import { button, field, roster, sheetScores } from './support';

const SAMPLE = join(ROOT, 'samples', 'v1.heroes');

/** The text of each page, on one line. */
function pagesOf(pdf) {
  const text = execFileSync('pdftotext', ['-raw', pdf, '-'], { encoding: 'utf8' });
  return text
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' '));
}

async function chooseExport(app, menu, item) {
  await button(app, menu).click();
  await app.page.getByRole('menuitem', { name: item }).click();
}

test(
  'a party is exported through the real dialog, a PDF page each',
  { tag: '@linux' },
  async ({ app, folder }) => {
    await app.show('heroes');
    await app.page.getByRole('radio', { name: 'Party' }).check();
    await field(app, 'Seed').fill('tavern');
    await button(app, 'Roll a party').click();
    await expect(app.page.locator('.member')).toHaveCount(4);
    const names = await app.page.locator('.member h2').allInnerTexts();

    await chooseExport(app, 'Export the party', 'PDF, A4');
    await saveInGtkDialog('Export', join(folder, 'party'));
    await expect(app.notices).toContainText('Saved “party.pdf”');

    const pages = pagesOf(join(folder, 'party.pdf'));
    expect(pages).toHaveLength(4);
    ['tavern', 'tavern/2', 'tavern/3', 'tavern/4'].forEach((seed, page) => {
      for (const text of [names[page], `seed “${seed}”`, 'Hit points', SRD_NOTICE])
        expect(pages[page]).toContain(text);
    });
    expect(await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1);
  },
);

test(
  'any name stays plain text on one page, on either paper',
  { tag: '@linux' },
  async ({ launch, folder }) => {
    const names = ['Ёжик Źdźbło', 'Торин, "Дуб"', '=1+1', '<b>x</b> | y', 'Steffi Griffin'];
    const app = await launch({ language: 'ru' });
    await app.show('heroes');
    for (const name of names) {
      await app.call('heroes.roll', { method: 'array' });
      await app.call('heroes.edit', { name });
    }
    const longest = 'Ш'.repeat(120);
    await app.call('heroes.roll', { method: '4d6', seed: 'Ж'.repeat(64) });
    await app.call('heroes.edit', { name: longest, background: 'custom', backgroundName: longest });

    for (const paper of ['A4', 'Letter']) {
      const save = join(folder, `${paper}.pdf`);
      await app.stubDialogs({ save });
      expect(await app.call('heroes.exportPdf', { scope: 'roster', paper })).toMatchObject({
        ok: true,
      });
      expect(execFileSync('pdfinfo', [save], { encoding: 'utf8' })).toMatch(
        new RegExp(`pts \\(${paper}\\)`, 'i'),
      );
      const pages = pagesOf(save);
      expect(pages).toHaveLength(6);
      names.forEach((name, page) => expect(pages[page]).toContain(name));
      expect(pages[5].match(/Ш/g)).toHaveLength(240);
      for (const page of pages) expect(page).toContain('неофициальный перевод');
    }
  },
);

test('a hero is exported as Markdown, CSV and JSON, and copied as text', async ({
  app,
  folder,
}) => {
  await app.open(SAMPLE);
  await roster(app).filter({ hasText: 'Торин' }).click();
  for (const [item, file, text] of [
    ['Markdown', 'hero.md', '## Торин, "Дуб"'],
    ['CSV', 'hero.csv', '"Торин, ""Дуб""",half-elf,rogue,Smuggler,8,16'],
    ['JSON', 'hero.json', '"format": "triptych-heroes"'],
  ]) {
    await app.stubDialogs({ save: join(folder, 'hero') });
    await chooseExport(app, 'Export the hero', item);
    await expect(app.notices).toContainText(file);
    expect(readFileSync(join(folder, file), 'utf8')).toContain(text);
  }
  expect(basename((await app.shownDialogs())[0].defaultPath)).toBe('Торин_ _Дуб_.json');

  await chooseExport(app, 'Export the whole roster', 'Copy as text');
  await expect(app.notices).toContainText('Copied');
  expect(await app.inMain(({ clipboard }) => clipboard.readText())).toMatch(
    /^Willy Lightwit\r?\n.*Alda Redwood/s,
  );
});

test('the roster survives a restart, and is saved and opened again', async ({ launch, folder }) => {
  const first = await launch();
  await first.show('heroes');
  await field(first, 'Seed').fill('42');
  await button(first, 'Roll a hero').click();
  await button(first, 'Delete the hero').click();
  await button(first, 'Bring back').click();
  await expect(roster(first)).toHaveCount(1);
  await first.quit();

  const app = await launch();
  const scores = ['10', '15', '14', '9', '14', '13'];
  await expect(sheetScores(app)).toHaveText(scores);
  const save = join(folder, 'Отряд.heroes');
  await app.stubDialogs({ save, answers: ['Save'] });
  await app.menu('File', 'New roster');
  await expect(roster(app)).toHaveCount(0);
  await app.open(save);
  await expect(sheetScores(app)).toHaveText(scores);
});

test('the command’s JSON opens in the window, where 1,000 heroes draw only the rows in sight', async ({
  app,
  triptych,
  folder,
}) => {
  const make = (count) => {
    triptych(['heroes', '--seed', 's', '--count', count, '--format', 'json', '--out', 'many.json']);
    return join(folder, 'many.json');
  };
  await app.open(make('1000'));
  await app.page.getByRole('listbox').press('End');
  await expect(app.page.locator('.provenance')).toContainText('seed “s/1000”');
  await expect(roster(app).last()).toHaveAttribute('aria-posinset', '1000');
  await expect(roster(app).last()).toBeInViewport();
  expect(await roster(app).count()).toBeLessThan(40);

  await chooseExport(app, 'Export the whole roster', 'PDF, A4');
  await expect(app.notices).toContainText('One PDF holds up to 200 sheets');
  expect((await app.open(make('2001'))).refusal.code).toBe('heroes.rosterFull');
  await expect(app.page.locator('.provenance')).toContainText('seed “s/1000”');
});

test('Ctrl+S in the middle of typing a name keeps what was typed', async ({ app }) => {
  await app.show('heroes');
  await button(app, 'Roll a hero').click();
  await app.page.getByRole('tab', { name: 'Character' }).click();
  await app.stubDialogs();
  await field(app, 'Name').fill('Half typed');
  await app.page.keyboard.press('ControlOrMeta+s');
  await expect(roster(app).filter({ hasText: 'Half typed' })).toHaveCount(1);
});

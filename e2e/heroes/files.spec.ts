import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SRD_NOTICE } from '#shared/common/credits';
import { saveInGtkDialog } from '../support/gtk';
import { ROOT } from '../support/paths';
import { expect, test } from '../support/test';
import {
  button,
  chooseExport,
  field,
  memberNames,
  pagesOf,
  roster,
  sheet,
  sheetScores,
  showMode,
  showTab,
} from './support';

const SAMPLE = join(ROOT, 'samples', 'v1.heroes');

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('a PDF has a page for each hero', { tag: '@linux' }, async ({ app, triptych, folder }) => {
  await test.step('a party goes through the real dialog', async () => {
    await showMode(app, 'Party');
    await field(app, 'Seed').fill('tavern');
    await button(app, 'Roll a party').click();
    await expect(app.page.getByText(/^(Defender|Healer|Scout|Caster)$/)).toHaveText([
      'Defender',
      'Healer',
      'Scout',
      'Caster',
    ]);
    const names = await memberNames(app).allInnerTexts();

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
  });

  await test.step('any name stays plain text on one page, on either paper', async () => {
    const longest = 'Ш'.repeat(120);
    const names = [
      'Ёжик Źdźbło',
      'Торин, "Дуб"',
      '=1+1',
      '<b>x</b> | y',
      'Steffi Griffin',
      longest,
    ];
    const file = readJson(SAMPLE);
    const command = ['heroes', '--seed', 'Ж'.repeat(64), '--format', 'json'];
    [file.heroes[5]] = JSON.parse(triptych(command).stdout).heroes;
    file.heroes.forEach((hero, row) => Object.assign(hero, { id: `${row}`, name: names[row] }));
    writeFileSync(join(folder, 'odd.heroes'), JSON.stringify(file));
    await app.open(join(folder, 'odd.heroes'), ['Don’t save']);
    await app.call('heroes.edit', { id: '5', background: 'custom', backgroundName: longest });
    await app.call('shell.prefer', { language: 'ru' });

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
      names.slice(0, 5).forEach((name, page) => expect(pages[page]).toContain(name));
      expect(pages[5].match(/Ш/g)).toHaveLength(240);
      for (const page of pages) expect(page).toContain('неофициальный перевод');
    }
  });
});

test('rosters come in from files, and go out in every form', async ({ app, triptych, folder }) => {
  await test.step('keys that are not understood are named', async () => {
    const file = readJson(SAMPLE);
    Object.assign(file.heroes[0], { Name: 'Ann', Class: 'bard', notes: 'Owes 5 gp' });
    writeFileSync(join(folder, 'notes.heroes'), JSON.stringify(file));
    await app.open(join(folder, 'notes.heroes'));
    await expect(app.notices).toContainText('“Name”, “Class”, “notes”');
  });

  await test.step('undoing back to the file takes the unsaved mark away', async () => {
    await button(app, 'Delete the hero').click();
    await expect.poll(() => app.title()).toContain('•');
    await button(app, 'Bring back').click();
    await expect.poll(() => app.title()).not.toContain('•');
  });

  await test.step('a hero goes out as Markdown, CSV and JSON, and the roster as text', async () => {
    await roster(app).filter({ hasText: 'Торин' }).click();
    for (const [item, file, text] of [
      ['Markdown', 'hero.md', '## Торин, "Дуб"'],
      ['CSV', 'hero.csv', '"Торин, ""Дуб""",half-elf,rogue,Smuggler,8,16'],
      ['JSON', 'hero.json', '"minTotal": 70'],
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

  await test.step('of the command’s 1,000 heroes, only the rows in sight are drawn', async () => {
    triptych(['heroes', '--seed', 's', '--count', '1,000', '--out', 'many.heroes']);
    await app.open(join(folder, 'many.heroes'));
    const list = app.page.getByRole('listbox');
    await list.press('End');
    await expect(sheet(app)).toContainText('seed “s/1000”');
    await expect(roster(app).last()).toHaveAttribute('aria-posinset', '1000');
    await expect(roster(app).last()).toBeInViewport();
    expect(await roster(app).count()).toBeLessThan(40);

    await list.evaluate((element) => (element.scrollTop = element.scrollHeight / 2));
    await list.locator('[aria-posinset="502"]').click();
    await expect(sheet(app)).toContainText('seed “s/502”');
    await chooseExport(app, 'Export the whole roster', 'PDF, A4');
    await expect(app.notices).toContainText('One PDF holds up to 200 sheets');
  });

  await test.step('the Russian window’s CSV is for a Russian spreadsheet', async () => {
    await app.call('shell.prefer', { language: 'ru' });
    await app.call('heroes.roll', { method: '4d6', seed: '7/2' });
    await app.stubDialogs({ save: join(folder, 'ru') });
    await chooseExport(app, 'Экспорт героя', 'CSV');
    await expect(app.notices).toContainText('ru.csv');
    expect(readFileSync(join(folder, 'ru.csv'), 'utf8')).toContain(';4d6;"=""7/2""";');
  });
});

test('what is on screen outlasts Save, Export and Quit', async ({ launch, folder }) => {
  const save = join(folder, 'Отряд.heroes');
  const first = await launch();
  await showMode(first, 'Party');
  await field(first, 'Method').selectOption('3d6');
  await field(first, 'Heroes').selectOption('7');
  await field(first, 'Spread').selectOption('0');
  await field(first, 'Seed').fill('42');
  await button(first, 'Roll a party').click();
  await memberNames(first).first().getByRole('button').click();
  await showTab(first, 'Character');
  const scores = await sheetScores(first).allInnerTexts();

  await first.stubDialogs({ save });
  await field(first, 'Name').fill('Saved');
  await first.menu('File', 'Save');
  await expect(first.notices).toContainText('Saved “Отряд.heroes”');
  const [{ id, name }] = readJson(save).heroes;
  expect(name).toBe('Saved');

  await first.stubDialogs({ save: join(folder, 'hero') });
  await field(first, 'Name').fill('Exported');
  await chooseExport(first, 'Export the hero', 'JSON');
  await expect(first.notices).toContainText('hero.json');
  expect(readJson(join(folder, 'hero.json')).heroes).toMatchObject([{ id, name: 'Exported' }]);

  await field(first, 'Name').fill('Left at Quit');
  await first.quit();

  const app = await launch();
  await expect(field(app, 'Name')).toHaveValue('Left at Quit');
  await expect(sheetScores(app)).toHaveText(scores);
  await showMode(app, 'Party');
  await button(app, 'Roll a party').click();
  await expect(roster(app).first()).toHaveAttribute('aria-setsize', '8');
  await expect(memberNames(app)).toHaveCount(7);
  expect(new Set(await app.page.getByText(/^Total \d+,/).allInnerTexts()).size).toBe(1);

  await app.stubDialogs({ answers: ['Save'] });
  await app.menu('File', 'New roster');
  await expect(roster(app)).toHaveCount(0);
  expect(readJson(save).heroes).toMatchObject([
    { id, name: 'Left at Quit' },
    ...Array(7).fill({ method: '3d6', party: 'member' }),
  ]);
});

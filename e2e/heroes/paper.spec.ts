import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fullSheetOf } from '#engines/heroes/index';
import { archmage, NOTE_LINES, wordy } from '#files/heroes/crowded.testing';
import { exportHeroes } from '#files/heroes/exports';
import { SRD_NOTICE } from '#shared/common/credits';
import { loadCharacterTexts } from '#shared/heroes/texts/character/index';
import { nameOf, textOf } from '#shared/heroes/texts/character/terms';
import { expect, test } from '../support/test';
import { chooseExport, pagesOf } from './support';

/** A line may break after a hyphen or a slash, where the text has no space. */
const squeezed = (text) => text.replace(/\s/g, '');

/** How far down its page the lowest word stands, in points. */
function lowestWord(pdf) {
  const boxes = execFileSync('pdftotext', ['-bbox', pdf, '-'], {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  return Math.max(...[...boxes.matchAll(/yMax="([\d.]+)"/g)].map(([, y]) => Number(y)));
}

test(
  'a level-20 wizard’s paper has every feature, spell and line',
  { tag: '@linux' },
  async ({ app, folder }) => {
    const wizard = { ...archmage(), party: 'member' };
    const text = `=1+1\n<b>x</b> | y\n${'A long tale. '.repeat(140)}`;
    const cleric = { ...wordy({ name: 'Торин, "Дуб"', text, count: 12 }), party: 'member' };
    const t = await loadCharacterTexts('en');
    writeFileSync(join(folder, 'two.heroes'), exportHeroes('json', t, [wizard, cleric]));
    await app.open(join(folder, 'two.heroes'));
    await app.page.getByRole('radio', { name: 'Party' }).check();

    async function exported(item, file) {
      await app.stubDialogs({ save: join(folder, file) });
      await chooseExport(app, 'Export the party', item);
      await expect(app.notices).toContainText(file);
      return pagesOf(join(folder, file));
    }

    const { features, spells } = fullSheetOf(wizard);
    const wordsOf = (lines) => lines.flatMap((line) => [nameOf(t, line.term), textOf(t, line)]);
    const missing = (pages, texts) => {
      const printed = squeezed(pages.join(''));
      return texts.filter((words) => !printed.includes(squeezed(words)));
    };

    const sheets = await exported('PDF, Letter', 'sheets.pdf');
    expect(missing(sheets, [...wordsOf([...features, ...spells]), ...NOTE_LINES])).toEqual([]);
    for (const words of ['Ёжик Źdźbło', SRD_NOTICE]) expect(sheets[0]).toContain(words);
    // Twelve each of items, spells and features, the bond and the notes.
    expect(sheets.join().match(/=1\+1/g)).toHaveLength(38);
    expect(sheets.join().match(/<b>x<\/b> \| y/g)).toHaveLength(38);
    expect(sheets.join().match(/tale\./g)).toHaveLength(38 * 140);
    // Letter is 792 points long, and a printer leaves its last 18 or so blank.
    expect(lowestWord(join(folder, 'sheets.pdf'))).toBeLessThan(774);

    const cards = await exported('Spell cards, A4', 'cards.pdf');
    expect(missing(cards, wordsOf(spells))).toEqual([]);
    expect(cards.join().match(/tale\./g)).toHaveLength(12 * 140);
    for (const page of cards) expect(page).toContain(SRD_NOTICE);

    const party = await exported('Game master’s page, A4', 'party.pdf');
    expect(party).toHaveLength(1);
    const { armorClass, hitPoints } = fullSheetOf(wizard);
    expect(party[0]).toContain(`Wizard 20 ${armorClass.value} ${hitPoints.value} `);
    expect(missing(party, [cleric.name, SRD_NOTICE])).toEqual([]);
  },
);

test('File → Print hands the shown hero to the printer, and says if that fails', async ({
  app,
}) => {
  await app.menu('File', 'Print…');
  await expect(app.notices).toContainText('Roll a hero first');

  await app.call('heroes.make', { method: '4d6', level: 3, class: 'druid' });
  await expect(
    app.page.getByRole('option', { name: /Druid/, selected: true }).first(),
  ).toBeAttached();
  await app.inMain(({ app }) =>
    app.on('web-contents-created', (_, page) => {
      globalThis.printedPages = (globalThis.printedPages ?? 0) + 1;
      page.print = async (_options, done) =>
        done(false, await page.executeJavaScript('document.querySelector("h3").innerText'));
    }),
  );
  await Promise.all([app.menu('File', 'Print…'), app.menu('File', 'Print…')]);
  await expect(app.notices).toContainText(/Nothing was printed \(.* · Druid 3/);
  expect(await app.inMain(() => globalThis.printedPages)).toBe(1);
});

test(
  'the command makes a PDF with no display, or says what it lacks',
  { tag: '@linux' },
  ({ triptych, folder }) => {
    const env = { DISPLAY: '', WAYLAND_DISPLAY: '' };
    const cleric = ['heroes', '--seed', '42', '--level', '5', '--class', 'cleric'];
    const made = triptych([...cleric, '--out', 'Жрец.pdf', '--paper', 'Letter'], {
      language: 'ru',
      env,
    });
    expect(made).toMatchObject({ status: 0, stdout: '' });
    const pdf = join(folder, 'Жрец.pdf');
    expect(pagesOf(pdf)[0]).toContain('Жрец 5 · Домен жизни');
    expect(execFileSync('pdfinfo', [pdf], { encoding: 'utf8' })).toContain('(letter)');

    const refusals = [
      [['--out', 'x.pdf'], 1, 'npm install electron'],
      [['--out', 'x.pdf', '--count', '201'], 2, 'up to 200 sheets'],
      [['--format', 'pdf'], 2, 'Name a file'],
      [['--paper', 'a4'], 2, 'only for a PDF'],
    ];
    for (const [flags, status, words] of refusals) {
      const refused = triptych([...cleric, ...flags], {
        env: { ELECTRON_OVERRIDE_DIST_PATH: folder },
      });
      expect(refused).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(words) });
    }
    expect(existsSync(join(folder, 'x.pdf'))).toBe(false);
  },
);

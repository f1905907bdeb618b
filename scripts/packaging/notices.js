import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup/run.js';

/** @typedef {{ name: string, identifier?: string, text?: string }} Licence */

/** Brought in through CSS, which Vite's list of licences does not cover. */
const FONTS = ['@fontsource-variable/alegreya', '@fontsource-variable/inter'];

/** Writes the notices file that ships: `NOTICES.md`, then the licence of everything bundled. */
export function writeNotices() {
  /** @type {Licence[]} */
  const libraries = ['main', 'renderer'].flatMap((part) => {
    const list = join(ROOT, 'out', part, 'licences.json');
    const listed = JSON.parse(readFileSync(list, 'utf8'));
    rmSync(list);
    return listed;
  });
  const fonts = FONTS.map((name) => ({
    name,
    text: readFileSync(join(ROOT, 'node_modules', name, 'LICENSE'), 'utf8'),
  }));
  /** @type {Licence[]} */
  const licences = [...fonts, ...libraries];
  const sections = licences.map(
    ({ name, identifier, text }) =>
      `### ${name}\n\n\`\`\`text\n${(text ?? identifier)?.trim()}\n\`\`\`\n`,
  );
  const credits = readFileSync(join(ROOT, 'NOTICES.md'), 'utf8');
  writeFileSync(join(ROOT, 'out', 'NOTICES.md'), [credits, ...new Set(sections)].join('\n'));
}

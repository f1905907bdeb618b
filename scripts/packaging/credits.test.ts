import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAME_ICON_AUTHORS, GAME_ICONS_BY_AUTHOR } from '#shared/common/credits';
import { LANGUAGES } from '#shared/language';
import { TEXTS } from '#shared/texts/index';
import { ROOT } from '../setup/run.js';

const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8');

function gameIconsIn(folder) {
  const names = readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => /\.(ts|vue)$/.test(file))
    .flatMap((file) => read(folder, file).match(/(?<=icons\/game-icons\/)[\w-]+/g) ?? []);
  return [...new Set(names)].sort();
}

test('the icons in use are those that credits.ts lists under their authors', () => {
  expect(gameIconsIn('src/renderer')).toEqual(Object.values(GAME_ICONS_BY_AUTHOR).flat().sort());
});

test.each(GAME_ICON_AUTHORS)('%s is named in the notices, and in every About box', (author) => {
  expect(read('NOTICES.md')).toContain(author);
  for (const language of LANGUAGES) {
    expect(TEXTS[language].common.about.credits.join()).toContain(author);
  }
});

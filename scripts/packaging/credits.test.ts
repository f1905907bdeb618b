import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cruise } from 'dependency-cruiser';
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

test('a PDF, which names no icon’s author, has no icon', { tags: ['slow'] }, async () => {
  const { output } = await cruise(['src/renderer/heroes/print/main.ts'], {
    exclude: { path: 'node_modules' },
  });
  const imported = output.modules.map(({ source }) => source);
  expect(imported).toContain('src/renderer/heroes/sheet/SheetHeader.vue');
  expect(imported.filter((source) => source.includes('game-icons'))).toEqual([]);
});

test('the notices have 5e-database’s copyright and terms, and go into every package', () => {
  expect(read('NOTICES.md')).toMatch(/5e-database.*Adrian Padua.*Permission is hereby granted/s);
  // At the top level, and not under one system's key.
  expect(read('electron-builder.yml')).toMatch(
    /^extraResources:\s+- from: LICENSE\s+to: \S+\s+- from: out\/NOTICES\.md/m,
  );
});

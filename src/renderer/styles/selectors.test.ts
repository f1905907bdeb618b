import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const RENDERER = join(import.meta.dirname, '..');

function stylesOf(file) {
  const text = readFileSync(join(RENDERER, file), 'utf8');
  return file.endsWith('.css') ? text : text.split('<style').slice(1).join();
}

// With one `* + *` anywhere, Chromium restyles all that is in an element whenever it gains or loses
// a child, on every screen. `:not(:first-child)` says the same.
test('no style selects the siblings of any element whatever', () => {
  const files = readdirSync(RENDERER, { recursive: true }).filter((file) =>
    /\.(css|vue)$/.test(file),
  );
  expect(files).toContain(join('styles', 'base.css'));
  expect(files.filter((file) => /\* [+~] /.test(stylesOf(file)))).toEqual([]);
});

import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function isRefused(filePath, source) {
  const [{ messages }] = await eslint.lintText(`import '${source}';\n`, { filePath });
  return messages.some(({ ruleId }) => ruleId === 'no-restricted-imports');
}

test.each([
  ['src/main/engines/farm/x.ts', 'node:fs'],
  ['src/main/engines/farm/x.ts', '#shared/farm/texts/en'],
  ['src/main/engines/farm/x.ts', '../battle/squad'],
  ['src/main/files/x.ts', 'electron'],
  ['src/main/terminal/x.ts', '../desktop/window'],
  ['src/renderer/heroes/x.ts', '#engines/random'],
  ['src/renderer/heroes/x.ts', '#shared/farm/contract'],
  ['src/renderer/art/x.ts', '#shared/battle/races'],
  ['src/main/desktop/farm/x.ts', '#engines/farm/farm'],
  ['src/main/files/heroes/x.ts', '../../engines/heroes/sheet'],
  ['src/shared/x.ts', '#files/disk'],
  ['src/main/engines/outpost/raid/x.ts', '../../heroes/sheet'],
  ['src/main/desktop/outpost/x.ts', '#engines/outpost/raid/state'],
  ['src/main/engines/heroes/x.ts', '../outpost/index'],
])('the linter stops %s from importing %s', async (file, source) => {
  expect(await isRefused(file, source)).toBe(true);
});

test('the linter lets a game use its own lower layers', async () => {
  expect(await isRefused('src/main/desktop/farm/x.ts', '#engines/farm/index')).toBe(false);
});

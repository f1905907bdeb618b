import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cruise } from 'dependency-cruiser';
import { expect, test } from 'vitest';

/** The circles of imports among the files of a folder, those of types alone too. */
async function circlesIn(folder, baseDir = process.cwd()) {
  const { output } = await cruise([folder], {
    baseDir,
    validate: true,
    ruleSet: { forbidden: [{ name: 'circle', from: {}, to: { circular: true } }] },
    tsPreCompilationDeps: true,
    exclude: { path: 'node_modules|\\.test\\.ts$' },
  });
  return output.summary.violations.map(({ cycle }) => cycle.map(({ name }) => name).join(' → '));
}

test('no two files import each other in a circle', { tags: ['slow'] }, async () => {
  expect(await circlesIn('src')).toEqual([]);
});

test('a circle is found through a component, a type and a # path', async ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), 'triptych-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'package.json'), '{ "imports": { "#own/*": "./*.ts" } }');
  writeFileSync(join(folder, 'a.ts'), `import B from './B.vue'; export type A = typeof B;`);
  writeFileSync(
    join(folder, 'B.vue'),
    `<script setup lang="ts">import type { A } from '#own/a';</script>`,
  );
  expect(await circlesIn('.', folder)).toHaveLength(1);
});

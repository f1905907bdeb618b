import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import * as z from 'zod';
import { disk } from './faultyDisk.testing';
import { useScratchFolder } from './folder.testing';
import { Records } from './records';

vi.mock('node:fs/promises', async (real) =>
  (await import('./faultyDisk.testing')).faulty(await real()),
);

const at = useScratchFolder();
const scores = () => new Records('scores', z.array(z.int()), []);

test('records start empty and come back as written', async () => {
  expect(await scores().read()).toEqual({ value: [] });
  await scores().update(() => [5, 3]);
  expect(await scores().read()).toEqual({ value: [5, 3] });
});

test.each(['', '{"version":1,"records":["x"]}', '{"version":2,"records":[1]}'])(
  'records that cannot be used are kept aside, not written over',
  async (content) => {
    mkdirSync(at('records'));
    writeFileSync(at('records', 'scores.json'), content);
    const { value, setAside } = await scores().read();
    await scores().update(() => [1]);
    expect(value).toEqual([]);
    expect(readFileSync(at('records', setAside.keptAs), 'utf8')).toBe(content);
  },
);

test('locked records are neither set aside nor written over', async () => {
  await scores().update(() => [5]);
  disk.failure = (operation) => operation === 'readFile' && 'EBUSY';
  const { written } = await scores().update((stored) => [...stored, 1]);
  disk.failure = () => undefined;
  expect(written.refusal.details.fault).toBe('locked');
  expect(await scores().read()).toEqual({ value: [5] });
});

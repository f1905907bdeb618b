import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { useScratchFolder } from './folder.testing';
import { Records } from './records';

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

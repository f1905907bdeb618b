import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { Thread } from './thread';

const WORKER = `
  const { parentPort } = require('node:worker_threads');
  const tasks = { double: (n) => n * 2, spin() { for (;;); }, fail() { throw new Error('broken'); } };
  parentPort.on('message', ({ name, input }) => parentPort.postMessage(tasks[name](input)));`;

const newThread = () => new Thread(() => new Worker(WORKER, { eval: true }));

test('each task gets its own answer', async () => {
  const thread = newThread();
  const answers = await Promise.all([1, 2, 3].map((n) => thread.run('double', n)));
  expect(answers.map(({ value }) => value)).toEqual([2, 4, 6]);
  thread.stop();
});

test('stopping cancels even a task that never ends, and the thread works again', async () => {
  const thread = newThread();
  const spinning = thread.run('spin');
  thread.stop();
  expect((await spinning).refusal.code).toBe('cancelled');
  expect((await thread.run('double', 4)).value).toBe(8);
  thread.stop();
});

test('a task that throws rejects, and the thread works again', async () => {
  const thread = newThread();
  await expect(thread.run('fail')).rejects.toThrow('broken');
  expect((await thread.run('double', 4)).value).toBe(8);
  thread.stop();
});

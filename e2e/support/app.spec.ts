import { expect, test } from './test';

test('a test’s call waits until main is free, and survives its garbage collection', async ({
  app,
}) => {
  await app.inMain(() => {
    process.getBuiltinModule('v8').setFlagsFromString('--expose-gc');
    const collectGarbage = process.getBuiltinModule('vm').runInNewContext('gc');
    setTimeout(() => {
      globalThis.isBusy = true;
      for (let round = 0; round < 50; round += 1) collectGarbage();
      globalThis.isBusy = false;
    });
  });
  const ask = () => app.inMain(() => globalThis.isBusy);
  let wasBusy;
  while (wasBusy === undefined) wasBusy = await ask();
  expect(wasBusy).toBe(false);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES, ownerOf } from '#shared/games';
import { ROOT } from './support/paths';
import { expect, test } from './support/test';

const RENDERER = join(ROOT, 'src', 'renderer');

function viewsThatScreensRead() {
  const sources = readdirSync(RENDERER, { recursive: true })
    .filter((name) => /\.(ts|vue)$/.test(name))
    .map((name) => readFileSync(join(RENDERER, name), 'utf8'));
  return [...new Set(sources.join().match(/(?<=useView\(')[^']+/g))];
}

// `useView` promises a value, so a view that is published late breaks whatever reads it first.
test('a game has published every one of its views by the time that it is shown', async ({
  app,
}) => {
  for (const game of GAMES) await app.show(game);
  const published = await app.page.evaluate(async () => {
    const messages = [];
    window.triptych.listen((delivery) => messages.push(...delivery));
    // Sends the latest of each view again, as for a reloaded page.
    await window.triptych.call('shell.ready');
    return messages.map(({ name }) => name);
  });
  const read = viewsThatScreensRead();
  expect(read.map(ownerOf)).toEqual(expect.arrayContaining([...GAMES]));
  expect(read.filter((name) => !published.includes(name))).toEqual([]);
});

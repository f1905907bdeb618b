// Speed and memory during play. Run by `npm run bench -- play`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { percentile, report } from '../bench/report';
import { savePlannersFarm } from './farm/farms';
import { expect, test } from './support/test';

const COMMANDS = 200;

test.afterEach(() => expect(process.exitCode, 'a target was missed').toBeFalsy());

/** From the next key press until the frame that shows a new day or new money has been drawn. */
function timeNextKey() {
  const status = () => document.querySelector('.status').textContent;
  const before = status();
  window.timed = new Promise((resolve) => {
    let pressedAt;
    addEventListener('keydown', (event) => (pressedAt = event.timeStamp), {
      once: true,
      capture: true,
    });
    const observer = new MutationObserver(() => {
      if (status() === before) return;
      observer.disconnect();
      // A task queued from an animation frame runs once that frame is painted.
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressedAt)));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

/** Passes a day, sells its produce, removes a chicken and buys one, over and over. */
async function timeFarmCommands({ page }) {
  const row = page.locator('section:not(.pick) .farm-row', { hasText: 'Chicken' });
  const round = [
    { key: 'KeyN' },
    { key: 'Shift+KeyS' },
    { key: 'Enter', on: await row.getByRole('button').first().elementHandle() },
    { key: 'Enter', on: await row.getByRole('button').last().elementHandle() },
  ];
  const times = [];
  for (let command = 0; command < COMMANDS; command++) {
    const { key, on } = round[command % round.length];
    await on?.focus();
    await page.evaluate(timeNextKey);
    await page.keyboard.press(key);
    times.push(await page.evaluate(() => window.timed));
  }
  return times;
}

test('a farm command to its painted result', async ({ launch, folder }) => {
  const app = await launch({ args: [savePlannersFarm(join(folder, 'Large.farm'), 120)] });
  await app.page.getByTestId('day').filter({ hasText: '120' }).waitFor();
  const alone = await timeFarmCommands(app);
  report('A farm command to its paint, median', percentile(alone, 0.5), 'ms');
  report('The same, 95th percentile', percentile(alone, 0.95), 'ms', { atMost: 50 });

  await app.page.evaluate(() => {
    window.triptych.listen((messages) => {
      const lab = messages.findLast(({ name }) => name === 'battle.lab');
      if (lab) window.lab = JSON.parse(lab.json);
    });
    void window.triptych.call('battle.runOdds', { battles: '2500000', edits: {} });
  });
  await app.page.waitForFunction(() => window.lab?.odds?.state === 'running');
  const beside = await timeFarmCommands(app);
  expect(await app.page.evaluate(() => window.lab.odds.state)).toBe('running');
  report('While the lab runs, median', percentile(beside, 0.5), 'ms');
  report('While the lab runs, 95th percentile', percentile(beside, 0.95), 'ms', { atMost: 50 });
});

/** A heap snapshot's size, and the part that is not code, which V8 adds to as functions get hot. */
function bytesOf(snapshotText) {
  const { snapshot, nodes } = JSON.parse(snapshotText);
  const fields = snapshot.meta.node_fields;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const code = snapshot.meta.node_types[type].indexOf('code');
  const bytes = { all: 0, data: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    bytes.all += nodes[node + size];
    if (nodes[node + type] !== code) bytes.data += nodes[node + size];
  }
  return bytes;
}

test('the heap over 500 battles', async ({ app, folder }) => {
  const devtools = await app.page.context().newCDPSession(app.page);
  async function heapsAfter(from, to) {
    for (let battle = from; battle < to; battle++) {
      await app.call('battle.start', { seed: String(battle) });
      await app.call('battle.seek', 1e6);
      await app.page.evaluate(() => new Promise(requestAnimationFrame));
    }
    // The same battle is on screen at both readings.
    await app.call('battle.start', { seed: '0' });
    await app.call('battle.seek', 1e6);
    await app.page.getByText(/Turning point/).waitFor();
    const chunks = [];
    const keep = ({ chunk }) => chunks.push(chunk);
    devtools.on('HeapProfiler.addHeapSnapshotChunk', keep);
    await devtools.send('HeapProfiler.takeHeapSnapshot');
    devtools.off('HeapProfiler.addHeapSnapshotChunk', keep);
    const mainFile = await app.inMain(
      (_, path) => process.getBuiltinModule('v8').writeHeapSnapshot(path),
      join(folder, 'main.heapsnapshot'),
    );
    return { main: bytesOf(readFileSync(mainFile, 'utf8')), page: bytesOf(chunks.join('')) };
  }
  const [early, late] = [await heapsAfter(0, 50), await heapsAfter(50, 500)];
  for (const part of ['main', 'page']) {
    report(`Heap of the ${part} after 50 battles`, early[part].all / 2 ** 20, 'MB');
    report('After 500, against that', late[part].all / early[part].all, '×', { atMost: 1.1 });
    report('The same without compiled code', late[part].data / early[part].data, '×', {
      atMost: 1.03,
    });
  }
});

// Speed and memory during play. Run by `npm run bench -- play`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile, report } from '../bench/report';
import { cpuMsOf } from '../bench/window/processes';
import { finishDay, plannersFarm, saveFarm } from './farm/farms';
import { button, plotWith } from './farm/screen';
import { expect, test } from './support/test';

const COMMANDS = 200;
/** Long enough to hold the one burst in which V8 clears away what play has left. */
const IDLE_SECONDS = 60;

test.afterEach(() => expect(process.exitCode, 'a target was missed').toBeFalsy());

/** From the last key that goes down until the frame that shows a new day or new money is drawn. */
function timeNextKey() {
  const status = () => document.querySelector('.status').textContent;
  const before = status();
  let pressedAt;
  const onKey = ({ timeStamp }) => (pressedAt = timeStamp);
  addEventListener('keydown', onKey, true);
  window.timed = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (status() === before) return;
      observer.disconnect();
      removeEventListener('keydown', onKey, true);
      // A task queued from an animation frame runs once that frame is painted.
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressedAt)));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

/** The keys stay down until the result shows: after a release, Chromium holds tasks for a frame. */
async function timeKeys(page, keys) {
  await page.evaluate(timeNextKey);
  // Asked for now, so that the asking is not timed too.
  const timed = page.evaluate(() => window.timed);
  for (const key of keys) await page.keyboard.down(key);
  const ms = await timed;
  for (const key of keys.toReversed()) await page.keyboard.up(key);
  return ms;
}

/** Passes a day, sells its produce, removes an animal and takes that back, over and over. */
async function timeFarmCommands({ page }) {
  const pen = await plotWith(page, 'Cow').elementHandle();
  const remove = async () => {
    await pen.press('Enter');
    await button(page, /^Remove/).focus();
  };
  const round = [
    { keys: ['KeyN'] },
    { keys: ['Shift', 'KeyS'] },
    { keys: ['Enter'], prepare: remove },
    { keys: ['ControlOrMeta', 'KeyZ'] },
  ];
  const times = [];
  for (let command = 0; command < COMMANDS; command++) {
    const { keys, prepare } = round[command % round.length];
    await prepare?.();
    times.push(await timeKeys(page, keys));
  }
  return times;
}

async function timeAdvice() {
  const started = performance.now();
  await window.triptych.call('farm.advise');
  return performance.now() - started;
}

async function launchFarm(launch, folder, rules, day) {
  const path = saveFarm(join(folder, 'Large.farm'), finishDay(plannersFarm(rules, day)));
  const app = await launch({ args: [path] });
  await app.page
    .getByTestId('day')
    .filter({ hasText: String(day) })
    .waitFor();
  await app.call('farm.par');
  return app;
}

test('a full homestead: commands, advice and rest', async ({ launch, folder }) => {
  const app = await launchFarm(launch, folder, 'homestead', 58);
  const { page } = app;
  const advice = [];
  for (let day = 0; day < 20; day++) {
    await app.call('farm.play', { type: 'next', days: 1 });
    advice.push(await page.evaluate(timeAdvice));
    for (const { command } of (await app.call('farm.advise')).value)
      if (command.type !== 'next') await app.call('farm.play', command);
  }
  report('Advice on a full homestead, the slowest of 20', Math.max(...advice), 'ms', {
    atMost: 200,
  });

  const times = await timeFarmCommands(app);
  report('A Homestead command to its paint, median', percentile(times, 0.5), 'ms');
  report('The same, 95th percentile', percentile(times, 0.95), 'ms', { atMost: 33 });

  await page.locator('[data-at-rest=true]').waitFor();
  const before = cpuMsOf(app.pid);
  await sleep(IDLE_SECONDS * 1000);
  report('An idle farm', (cpuMsOf(app.pid) - before) / (IDLE_SECONDS * 10), '% of a core', {
    atMost: 1,
  });
});

test('a Seasons command to its painted result', async ({ launch, folder }) => {
  const app = await launchFarm(launch, folder, 'seasons', 120);
  const alone = await timeFarmCommands(app);
  report('A Seasons command to its paint, median', percentile(alone, 0.5), 'ms');
  report('The same, 95th percentile', percentile(alone, 0.95), 'ms', { atMost: 33 });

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

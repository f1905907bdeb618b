import { Bench } from 'tinybench';

type Target = { atMost: number } | { atLeast: number };

/** Prints one figure. A missed target makes the run fail. */
export function report(measure: string, value: number, unit: string, target?: Target): void {
  const figure = value.toLocaleString('en', { maximumSignificantDigits: 3 });
  const line = `  ${measure.padEnd(58)} ${figure.padStart(10)} ${unit.padEnd(10)}`;
  if (!target) return console.log(line.trimEnd());
  const met = 'atMost' in target ? value <= target.atMost : value >= target.atLeast;
  const bound = 'atMost' in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`;
  console.log(`${line} ${bound}${met ? '' : '  MISSED'}`);
  if (!met) process.exitCode = 1;
}

/** The median time of a task in milliseconds, after a warm-up. */
export async function medianMs(task: () => unknown, iterations = 10): Promise<number> {
  const bench = new Bench({ time: 500, iterations, warmupIterations: 2, throws: true });
  const [timed] = await bench.add('task', task).run();
  if (timed?.result.state !== 'completed') throw new Error('The benchmark did not finish');
  return timed.result.latency.p50;
}

/** The value that `share` of the samples do not exceed. */
export function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? Number.NaN;
}

import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { expect, test } from 'vitest';
import { Random } from '#engines/random';
import { explain, TEXTS } from '#shared/texts/index';
import { battleFormat } from './battle/format';
import { farmFormat } from './farm/format';
import { fromFileJson, toFileText } from './format';
import { heroesFormat } from './heroes/format';
import { parseJson } from './json';
import { yearFormat } from './outpost/yearFormat';

const MUTATIONS = Number(process.env.MUTATIONS ?? 2_000);
const SAMPLES = join(import.meta.dirname, '..', '..', '..', 'samples');
const FORMATS = {
  '.battle': battleFormat,
  '.farm': farmFormat,
  '.heroes': heroesFormat,
  '.outpost': yearFormat,
};

const ODD_VALUES = [
  ...[null, true, 0, -1, 1, 2, 0.001, 7, 99, 1e6, 2 ** 53, 1e308, -1e308],
  ...[
    '',
    'NaN',
    '__proto__',
    'constructor',
    'я'.repeat(500),
    [],
    [[]],
    [null],
    {},
    { toString: 1 },
  ],
];

/** Every place in a JSON value that holds something, as a parent and a key. */
function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

const BYTE_CHANGES = [
  (bytes, at) => bytes.subarray(0, at),
  (bytes, at, random) => Buffer.from(bytes).fill(random.below(256), at, at + 1),
  (bytes, at, random) =>
    Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + random.below(200))]),
];

const VALUE_CHANGES = [
  (parent, key, random) => (parent[key] = structuredClone(random.pick(ODD_VALUES))),
  (parent, key, random) => (parent[key] = Number(parent[key]) + random.pick([-1, 1, 0.5, 1000])),
  (parent, key) =>
    Array.isArray(parent) ? parent.splice(key, 1) : Reflect.deleteProperty(parent, key),
  (parent, key) => Array.isArray(parent) && parent.push(parent[key]),
  (parent, key, random, places) => {
    const [donor, donorKey] = random.pick(places);
    parent[key] = structuredClone(donor[donorKey]);
  },
  (parent, key, random) => {
    const name = random.pick(['__proto__', 'constructor', 'dragon']);
    Object.defineProperty(parent, name, { value: parent[key], enumerable: true });
  },
];

function mutate(bytes, random) {
  if (random.below(5) === 0)
    return random.pick(BYTE_CHANGES)(bytes, random.below(bytes.length), random);
  const json = JSON.parse(bytes);
  const places = placesIn(json);
  // Half of the changes go to the top of the file, which a long list would otherwise crowd out.
  const near = random.below(2)
    ? places.filter(([parent]) => parent === json || Object.values(json).includes(parent))
    : places;
  random.pick(VALUE_CHANGES)(...random.pick(near), random, places);
  return Buffer.from(JSON.stringify(json));
}

test(
  `${MUTATIONS} mutations of the samples each give a valid game or a named refusal`,
  { tags: ['slow'] },
  () => {
    const samples = readdirSync(SAMPLES).map((name) => ({
      format: FORMATS[extname(name)],
      bytes: readFileSync(join(SAMPLES, name)),
    }));
    const outcomes = new Set();

    for (let index = 0; index < MUTATIONS; index++) {
      const { format, bytes } = samples[index % samples.length];
      const json = parseJson(mutate(bytes, new Random('mutations', index)));
      const opened = json.ok ? fromFileJson(format, json.value) : json;
      outcomes.add(`${format.game} ${opened.ok ? 'opened' : 'refused'}`);
      if (opened.ok) {
        expect(toFileText(format, opened.value).refusal, `mutation ${index}`).toBeUndefined();
        continue;
      }
      for (const t of Object.values(TEXTS)) {
        expect(explain(t, opened.refusal), `mutation ${index}`).not.toMatch(
          /^$|undefined|\[object/,
        );
      }
    }
    expect(outcomes.size).toBe(2 * Object.keys(FORMATS).length);
  },
);

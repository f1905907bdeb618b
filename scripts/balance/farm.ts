// `npm run balance -- farm` measures the farm's balance. `-- farm 10 homestead` takes a number
// of seeds, and one part: Homestead, or a starting farm of Seasons.
import { RULE_SETS } from '#shared/farm/ruleSets';
import { recordOf } from '#shared/lists';
import { parseWholeNumber } from '#shared/numbers';
import { report } from '../../bench/report';
import { measureClaims, type Claim } from './claims';
import { measureHomestead } from './homestead';

const PARTS: Record<string, (seeds: number) => Claim[]> = {
  ...recordOf(RULE_SETS.seasons.starts, (start) => (seeds: number) => measureClaims(seeds, start)),
  homestead: measureHomestead,
};
const USUAL_PARTS = ['valley', 'homestead'];

const [seedsText = '50', ...named] = process.argv.slice(2);
const seeds = parseWholeNumber(seedsText, 'en', 1, 10_000);
if (!seeds.ok || !named.every((part) => Object.hasOwn(PARTS, part))) {
  console.error(`Usage: npm run balance -- [SEEDS] [${Object.keys(PARTS).join('|')}]`);
  process.exit(2);
}

for (const part of named.length > 0 ? named : USUAL_PARTS) {
  console.log(`${part}: medians over ${seeds.value} seeds`);
  for (const { measure, value, unit, target } of PARTS[part]?.(seeds.value) ?? []) {
    report(measure, value, unit, target);
  }
}

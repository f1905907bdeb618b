// `npm run balance` measures the farm's balance; `npm run balance -- 10 town` takes seeds and a start.
import { RULE_SETS } from '#shared/farm/ruleSets';
import { parseWholeNumber } from '#shared/numbers';
import { report } from '../../bench/report';
import { measureClaims } from './claims';

const { starts } = RULE_SETS.seasons;
const [seedsText = '50', startText = 'valley'] = process.argv.slice(2);
const seeds = parseWholeNumber(seedsText, 'en', 1, 10_000);
const start = starts.find((id) => id === startText);
if (!seeds.ok || !start) {
  console.error(`Usage: npm run balance -- [SEEDS] [${starts.join('|')}]`);
  process.exit(2);
}

console.log(`Medians over ${seeds.value} seeds, starting in the ${start}`);
for (const { measure, value, unit, target } of measureClaims(seeds.value, start)) {
  report(measure, value, unit, target);
}

// `npm run balance` measures the farm's balance; `npm run balance -- 10 town` takes seeds and a start.
import { idsOf, STARTS } from '#shared/farm/catalog';
import { parseWholeNumber } from '#shared/wholeNumber';
import { report } from '../../bench/report';
import { measureClaims } from './claims';

const [seedsText = '50', startText = 'valley'] = process.argv.slice(2);
const seeds = parseWholeNumber(seedsText, 1, 10_000);
const start = idsOf(STARTS).find((id) => id === startText);
if (!seeds.ok || !start) {
  console.error(`Usage: npm run balance -- [SEEDS] [${idsOf(STARTS).join('|')}]`);
  process.exit(2);
}

console.log(`Medians over ${seeds.value} seeds, starting in the ${start}`);
for (const { measure, value, unit, target } of measureClaims(seeds.value, start)) {
  report(measure, value, unit, target);
}

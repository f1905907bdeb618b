// `npm run balance -- raids [SEEDS] [PREFIX]`. Tune on a prefix of your own, and leave the usual one unseen.
import { parseWholeNumber } from '#shared/numbers';
import { raidClaims, reportClaim } from './raidClaims';

const [countText = '1000', prefix = 'proof'] = process.argv.slice(2);
const count = parseWholeNumber(countText, 'en', 1, 100_000);
if (!count.ok) {
  console.error('Usage: npm run balance -- raids [SEEDS] [PREFIX]');
  process.exit(2);
}

console.log(`Raids at the usual threat, on ${count.value} seeds`);
const seeds = Array.from({ length: count.value }, (_, index) => `${prefix}${index}`);
for (const claim of raidClaims(seeds)) reportClaim(claim);

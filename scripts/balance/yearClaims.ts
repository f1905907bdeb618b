import { CLASS_IDS } from '#shared/heroes/classes';
import { ATTACK } from '#shared/outpost/raid/defenders';
import { RELIC_IDS } from '#shared/outpost/year/relics';
import { percent, type RaidClaim as Claim } from './raidClaims';
import { RIVALS, type Part, type SeedResult } from './yearTrials';

type Bounds = Pick<Claim, 'atLeast' | 'atMost'>;

const share = (measure: string, value: number, bounds?: Bounds): Claim => ({
  measure,
  value,
  unit: '%',
  ...bounds,
});
const gap = (measure: string, value: number, bounds?: Bounds): Claim => ({
  measure,
  value,
  unit: 'points',
  ...bounds,
});
const spread = (rates: number[]): number => Math.max(...rates) - Math.min(...rates);

export function yearClaims(part: Part, results: SeedResult[]): Claim[] {
  const rate = (trial: string, among = results): number =>
    percent(among.map(({ lostOn }) => lostOn[trial] === 0));
  const best = rate('best');
  const lateShare = (trial: string): number =>
    percent(results.flatMap(({ lostOn }) => (lostOn[trial] ? lostOn[trial] > 30 : [])));
  const byDice = results.toSorted((one, other) => one.dice - other.dice);
  const quarter = Math.ceil(results.length / 4);
  const worseBy = (margin: number): number =>
    percent(results.flatMap(({ shortfalls }) => shortfalls.map((by) => by > margin)));

  const claims: Record<Part, () => Claim[]> = {
    skill: () => [
      share('Won by random play', rate('random'), { atMost: 2 }),
      share('Won by greedy play', rate('greedy'), { atLeast: 15, atMost: 40 }),
      share('Won by looking ahead', best, { atLeast: 65, atMost: 90 }),
      gap('Cost of playing the fields greedily', best - rate('greedyFields'), { atLeast: 15 }),
      gap('Cost of playing the raids greedily', best - rate('greedyRaids'), { atLeast: 15 }),
      share('Won by all-farm', rate('allFarm'), { atMost: 10 }),
      share('Won by all-army', rate('allArmy'), { atMost: 10 }),
      gap('Cost of ignoring intents', best - rate('noIntents'), { atLeast: 20 }),
      gap('Cost of ignoring the scouts', best - rate('noScouts'), { atLeast: 8 }),
      share('Losses after day 30, looking ahead', lateShare('best'), { atLeast: 50 }),
      share('Losses after day 30, greedy', lateShare('greedy'), { atLeast: 50 }),
      gap(
        'Top over bottom quarter, by the first hero’s dice',
        rate('best', byDice.slice(-quarter)) - rate('best', byDice.slice(0, quarter)),
        { atMost: 12 },
      ),
    ],
    choices: () => [
      share('Rounds where greedy is worse at all', worseBy(1e-9), { atLeast: 30, atMost: 60 }),
      share('Rounds where it is worse by more than an attack', worseBy(ATTACK)),
      ...RIVALS.map((id) => share(`Won by the ${id}`, rate(id))),
      gap('Best of four strategies over worst', spread([best, ...RIVALS.map((id) => rate(id))]), {
        atMost: 12,
      }),
      gap('Added by 25% more starting gold', rate('richer') - best, { atMost: 10 }),
      share('Of the win rate, left after a lost second raid', (100 * rate('lostSecond')) / best, {
        atLeast: 60,
      }),
    ],
    classes: () => [
      ...CLASS_IDS.map((id) => share(`Won, starting with a ${id}`, rate(id))),
      gap('Best starting class over worst', spread(CLASS_IDS.map((id) => rate(id))), {
        atMost: 10,
      }),
    ],
    relics: () =>
      RELIC_IDS.map((id) => gap(`Added by the relic ${id}`, rate(id) - best, { atMost: 12 })),
  };
  return claims[part]();
}

import { arrange, briefSheetOf, newHero } from '#engines/heroes/index';
import {
  blindBot,
  comparingBot,
  defenderOf,
  greedyBot,
  playOut,
  randomBot,
  rollParty,
  searchingBot,
  skirmishSetup,
  startRaid,
  type Bot,
} from '#engines/outpost/index';
import { Random } from '#engines/random';
import { CLASS_IDS, CLASSES, type ClassId } from '#shared/heroes/classes';
import type { Hero } from '#shared/heroes/hero';
import { RACE_IDS, RACES } from '#shared/heroes/races';
import { at, sum } from '#shared/lists';
import { THREAT } from '#shared/outpost/raid/board';
import { ATTACK } from '#shared/outpost/raid/defenders';
import { isWon } from '#shared/outpost/raid/events';
import { report } from '../../bench/report';

export interface RaidClaim {
  measure: string;
  value: number;
  unit: '%' | 'points';
  atLeast?: number;
  atMost?: number;
}

export function reportClaim({ measure, value, unit, atLeast, atMost }: RaidClaim): void {
  if (atLeast !== undefined) report(measure, value, unit, { atLeast });
  if (atMost !== undefined) report(measure, value, unit, { atMost });
  if ((atLeast ?? atMost) === undefined) report(measure, value, unit);
}

interface Trial {
  seed: string;
  party: Hero[];
}

function wins({ seed, party }: Trial, bot: Bot): boolean {
  const setup = skirmishSetup(party.map(defenderOf), { seed, threat: THREAT.usual });
  return isWon(playOut(startRaid(setup).raid, bot).ending);
}

export function percent(results: boolean[]): number {
  return (100 * results.filter(Boolean).length) / results.length;
}

/** The seed's party, with the member who has this class's role retrained, on the same dice. */
function withClass({ seed, party }: Trial, id: ClassId): Trial {
  const { role, keyAbilities } = CLASSES[id];
  const races = RACE_IDS.filter((race) => RACES[race].bonuses[keyAbilities[0]]);
  const race = new Random(seed, 'retrained', id).pick(races);
  const retrained = party.map((hero) => {
    if (!hero.class || CLASSES[hero.class].role !== role) return hero;
    const arranged = arrange(newHero(hero.roll, { race, class: id }));
    return arranged.ok ? arranged.value : hero;
  });
  return { seed, party: retrained };
}

/** Plays the skirmishes of these seeds at the usual threat, each with the party of its seed. */
export function* raidClaims(seeds: string[]): Generator<RaidClaim> {
  const trials = seeds.map((seed) => ({ seed, party: rollParty(seed) }));
  const rate = (bot: Bot): number => percent(trials.map((trial) => wins(trial, bot)));
  const best = searchingBot();
  const shortfalls: number[] = [];
  const won = trials.map((trial) => wins(trial, comparingBot(shortfalls)));

  yield {
    measure: 'Won by random play',
    value: rate(randomBot(new Random('bot'))),
    unit: '%',
    atMost: 10,
  };
  yield {
    measure: 'Won by greedy play',
    value: rate(greedyBot),
    unit: '%',
    atLeast: 25,
    atMost: 55,
  };
  yield { measure: 'Won by the searching bot', value: percent(won), unit: '%', atLeast: 80 };
  yield {
    measure: 'Cost of ignoring intents',
    value: percent(won) - rate(blindBot),
    unit: 'points',
    atLeast: 20,
  };

  const worseBy = (margin: number): number => percent(shortfalls.map((gap) => gap > margin));
  yield { measure: 'Rounds where greedy is worse at all', value: worseBy(1e-9), unit: '%' };
  yield {
    measure: 'Rounds where it is worse by more than an attack',
    value: worseBy(ATTACK),
    unit: '%',
  };

  const totals = trials.map(({ party }) => party.map((hero) => briefSheetOf(hero).total));
  function diceGap(totalOf: (party: number[]) => number): number {
    const ranked = won
      .map((isWin, index) => ({ isWin, total: totalOf(at(totals, index)) }))
      .sort((one, other) => one.total - other.total)
      .map(({ isWin }) => isWin);
    const quarter = Math.ceil(ranked.length / 4);
    return percent(ranked.slice(-quarter)) - percent(ranked.slice(0, quarter));
  }
  yield {
    measure: 'Top over bottom quarter, by one hero’s dice',
    value: diceGap((party) => at(party, 0)),
    unit: 'points',
    atMost: 12,
  };
  yield {
    measure: 'Top over bottom quarter, by the whole party’s',
    value: diceGap(sum),
    unit: 'points',
    atMost: 12,
  };

  const rates = [];
  for (const id of CLASS_IDS) {
    const value = percent(
      trials.map((trial, index) =>
        trial.party.some((hero) => hero.class === id)
          ? at(won, index)
          : wins(withClass(trial, id), best),
      ),
    );
    rates.push(value);
    yield { measure: `Won by the searching bot with a ${id}`, value, unit: '%' };
  }
  yield {
    measure: 'Best class over worst',
    value: Math.max(...rates) - Math.min(...rates),
    unit: 'points',
    atMost: 10,
  };
}

// What a seed gives, in each part of each game. A probe may follow the engines as they are
// rearranged, but it must go on asking the same questions: its answers are on record.
import { Match } from '#engines/battle/match';
import { drawRaces, playBattle } from '#engines/battle/seeded';
import { oddsOf } from '#engines/battle/odds';
import { playBatch } from '#engines/battle/tally';
import { GameManager } from '#engines/farm/gameManager';
import { ordersOn } from '#engines/farm/orders';
import { par } from '#engines/farm/planner/planner';
import { listPrice } from '#engines/farm/prices';
import { editHero, newHero } from '#engines/heroes/hero';
import { recruit } from '#engines/heroes/party';
import { rollsOf } from '#engines/heroes/rolls';
import { sheetOf } from '#engines/heroes/sheet';
import { Random } from '#engines/random';
import { setupOf } from '#shared/battle/figures';
import { LADDER } from '#shared/battle/ladder';
import { digestOfKeys } from './digest.testing';
import record from './1/seeds.json';

/** The ids that the release had. Lists of today's ids would grow, and ask other questions. */
const { ids } = record;

const inTurn = (list, index) => list[index % list.length];
const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const seasonsOf = (seed, index) => ({ rules: 'seasons', start: inTurn(ids.starts, index), seed });

/** Commands that mostly succeed, with the farm and every outcome at the end. */
function playAtRandom(setup) {
  const game = GameManager.start(setup);
  const random = new Random(setup.seed, 'probe');
  const early = (list) => list[random.below(Math.min(list.length, 2 * game.farm.level))];
  const count = () => 1 + random.below(4);
  const commands = [
    () => ({ type: 'buy', id: early(ids.animals), count: count() }),
    () => ({ type: 'plant', id: early(ids.crops), count: count() }),
    () => ({ type: 'remove', id: early(ids.animals), count: 1 }),
    () => ({ type: 'sell' }),
    () => ({ type: 'surplus' }),
    () => ({ type: 'improve', id: early(ids.improvements) }),
    () => ({ type: 'build', id: early(ids.workshops) }),
    () => ({ type: 'enlarge' }),
    () => ({ type: 'deliver', order: Math.max(1, Math.floor(game.farm.day / 4)) }),
    () => ({ type: 'autosell', id: random.pick(ids.goods), price: count() }),
    () => ({ type: 'next', days: count() }),
    () => ({ type: 'skip', days: count() }),
  ];
  const coins = upTo(120).map(() => game.play(random.pick(commands)()).value?.coins);
  const { day, money, sales, animals, crops, stock, improvements, milestones } =
    game.farm.toState();
  return { coins, day, money, sales, animals, crops, stock, improvements, milestones };
}

/** `seeds` is how many of the recorded seeds a probe is asked about: fewer, where it is slow. */
export const PROBES = {
  battles: { seeds: 300, ask: (seed) => playBattle(setupOf(drawRaces(seed)), seed) },
  'commanded battles': {
    seeds: 16,
    ask(seed, index) {
      const { setup, command } = LADDER[inTurn(ids.rungs, index)];
      const match = new Match(setup, seed, command);
      while (match.turn) match.order(inTurn(match.turn.choices, match.log.moves.length));
      return match.log;
    },
  },
  odds: {
    seeds: 200,
    ask(seed) {
      const series = { setup: setupOf(drawRaces(seed)), seed };
      return oddsOf(series, playBatch({ ...series, from: 0, to: 100 }));
    },
  },
  prices: {
    seeds: 200,
    ask: (seed, index) =>
      ids.goods.map((good) =>
        upTo(12).map((step) => listPrice(seasonsOf(seed, index), good, 1 + 11 * step)),
      ),
  },
  orders: {
    seeds: 300,
    ask: (seed, index) => upTo(20).map((step) => ordersOn(seasonsOf(seed, index), 2 + 8 * step)),
  },
  par: { seeds: 30, ask: (seed, index) => par(seasonsOf(seed, index)) },
  'par in Classic': { seeds: 1, ask: (seed) => par({ rules: 'classic', start: 'valley', seed }) },
  'Classic farms': {
    seeds: 100,
    ask: (seed) => playAtRandom({ rules: 'classic', start: 'valley', seed }),
  },
  'Seasons farms': { seeds: 100, ask: (seed, index) => playAtRandom(seasonsOf(seed, index)) },
  'plain heroes and their names': {
    seeds: 300,
    ask(seed, index) {
      const rolls = rollsOf(seed, inTurn(['4d6', '3d6'], index));
      return upTo(3).map(() => sheetOf(newHero(rolls.next().value)));
    },
  },
  'heroes of a race and a class': {
    seeds: 300,
    ask(seed, index) {
      const lineage = { race: inTurn(ids.races, index), class: inTurn(ids.classes, index) };
      const hero = newHero(rollsOf(seed, '4d6').next().value, lineage);
      return [hero, editHero(hero, { background: 'acolyte' }).value].map(sheetOf);
    },
  },
  parties: {
    seeds: 200,
    ask(seed, index) {
      const spread = inTurn([undefined, 4, 8], index);
      const order = { seed, method: inTurn(['4d6', '3d6'], index), size: 1 + (index % 7), spread };
      const rules = index % 5 === 0 ? { minTotal: 65, atLeast: { count: 1, score: 14 } } : {};
      return recruit(order, rules, []).value.map(sheetOf);
    },
  },
};

const ODD_SEEDS = ['Ёжик', '7 ', '1/2: what?', '🦔', 'x'.repeat(64)];

function seedAt(index) {
  return ODD_SEEDS[index] ?? String(index);
}

/** A probe's answers today, and the release's: a digest for each of the first `seeds` seeds. */
export function answersOf(name, seeds = PROBES[name].seeds) {
  const { keys, digests } = record.probes[name];
  const ask = (index) => digestOfKeys(PROBES[name].ask(seedAt(index), index), keys.split(' '));
  return { today: upTo(seeds).map(ask), released: digests.split(' ').slice(0, seeds) };
}

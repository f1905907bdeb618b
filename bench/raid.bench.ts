import {
  defenderOf,
  forecastOf,
  hintFor,
  raidView,
  rollParty,
  skirmishSetup,
  startRaid,
  take,
} from '#engines/outpost/index';
import { setRaidSetup, type Match } from '#engines/outpost/index';
import { THREAT } from '#shared/outpost/raid/board';
import { SET_RAID_IDS } from '#shared/outpost/raid/setRaids';
import { percentile, report } from './report';

const FRAME_MS = 16;

const skirmishes = Array.from({ length: 40 }, (_, index) => {
  const seed = `bench${index}`;
  return skirmishSetup(rollParty(seed).map(defenderOf), {
    seed,
    threat: index % 2 ? THREAT.usual : THREAT.max,
  });
});

const hints: number[] = [];
const previews: number[] = [];
const views: number[] = [];

function timed<T>(samples: number[], task: () => T): T {
  const start = performance.now();
  const result = task();
  samples.push(performance.now() - start);
  return result;
}

// Not warmed up: a player's first hint is a cold one.
for (const setup of [...skirmishes, ...SET_RAID_IDS.map(setRaidSetup)]) {
  let match: Match = take(startRaid(setup), { kind: 'end' });
  while (!match.raid.ending) {
    const { options } = timed(views, () => raidView(match));
    for (const { order } of options) timed(previews, () => forecastOf(match.raid, [order]));
    match = timed(hints, () => hintFor(match)).steps.reduce(take, match);
  }
}

report('A hint at the start of a round, median', percentile(hints, 0.5), 'ms');
report('The slowest hint', percentile(hints, 1), 'ms', { atMost: 200 });
report('The slowest preview of one order', percentile(previews, 1), 'ms', { atMost: FRAME_MS });
report('A view, with the preview of every order, median', percentile(views, 0.5), 'ms');
report('The slowest view', percentile(views, 1), 'ms');

// The raids that stand outside the year.
import type { ClassId } from '#shared/heroes/classes';
import { at, sum } from '#shared/lists';
import { LANES, PLACE_NAMES } from '#shared/outpost/raid/board';
import type { SkirmishOrder } from '#shared/outpost/raid/contract';
import { TRAIT_OF } from '#shared/outpost/raid/perks';
import { CHIEFS, FACTIONS, RAIDERS, type RaiderId } from '#shared/outpost/raid/raiders';
import { SET_RAIDS, VETERAN_MIGHT, VETERANS, type SetRaidId } from '#shared/outpost/raid/setRaids';
import {
  CROPS,
  type Defender,
  type Field,
  type Person,
  type RaidSetup,
} from '#shared/outpost/raid/setup';
import { Random } from '../../random';

const USUAL_FIELDS = LANES.map(() => 2);

export function skirmishSetup(
  squad: readonly Defender[],
  { seed, threat, chief, ...wish }: SkirmishOrder & { seed: string },
): RaidSetup {
  const faction = chief
    ? RAIDERS[chief].faction
    : (wish.faction ?? new Random(seed, 'faction').pick(FACTIONS));
  return { seed, squad, fields: sow(seed, USUAL_FIELDS), faction, threat, ...(chief && { chief }) };
}

export function setRaidSetup(id: SetRaidId): RaidSetup {
  const { squad, waves, fields = USUAL_FIELDS, graves = [] } = SET_RAIDS[id];
  const arrivals = waves.flatMap((wave, index) =>
    wave.map((entry) => {
      const [raider, lane] = entry.split(' ') as [RaiderId, string];
      return { round: index + 1, raider, lane: 'abc'.indexOf(lane) };
    }),
  );
  return {
    seed: id,
    squad: Object.entries(squad).map(([classId, [place, ...upgrades]]) => {
      const { hp, race } = VETERANS[classId as ClassId];
      return {
        who: { kind: 'hero', ...veteran(classId as ClassId) },
        hp,
        might: VETERAN_MIGHT,
        perks: [TRAIT_OF[race], ...upgrades],
        place: PLACE_NAMES.indexOf(place),
      };
    }),
    fields: sow(id, fields),
    faction: RAIDERS[at(arrivals, 0).raider].faction,
    threat: sum(arrivals.map(({ raider }) => RAIDERS[raider].threat)),
    chief: CHIEFS.find((chief) => arrivals.some(({ raider }) => raider === chief)),
    arrivals,
    graves: graves.map(veteran),
  };
}

function veteran(id: ClassId): Person {
  const { name, race } = VETERANS[id];
  return { name, class: id, appearance: { id: `veteran-${id}`, race, class: id } };
}

function sow(seed: string, counts: readonly number[]): Field[][] {
  const random = new Random(seed, 'crops');
  return counts.map((length) => Array.from({ length }, () => ({ crop: random.pick(CROPS) })));
}

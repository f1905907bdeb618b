import { ROLES } from '#shared/battle/races';
import { CLASS_IDS } from '#shared/heroes/classes';
import { TRAIT_OF, UPGRADES_OF } from '#shared/outpost/raid/perks';
import { CHIEFS } from '#shared/outpost/raid/raiders';
import { Random } from '../../random';
import { startRaid, take } from './match';
import { legalOrders } from './orders';
import { hero } from './scene.testing';
import { skirmishSetup } from './setups';
import { militiaOf } from './squad';

/** Any mix of classes, upgrades, militia, chiefs, fields and lanes. */
export function anySetup(seed) {
  const random = new Random(seed, 'any');
  const squad = Array.from({ length: 1 + random.below(5) }, () => {
    if (random.below(6) === 0) return militiaOf(random.pick(ROLES));
    const id = random.pick(CLASS_IDS);
    const perks = [
      random.pick(Object.values(TRAIT_OF)),
      ...UPGRADES_OF[id].map((pair) => random.pick(pair)),
    ];
    return hero(id, '', {
      hp: 4 + random.below(30),
      might: 1 + random.below(4),
      perks,
      place: undefined,
    });
  });
  const chief = random.below(3) === 0 ? random.pick(CHIEFS) : undefined;
  return {
    ...skirmishSetup(squad, { seed, threat: 1 + random.below(24), chief }),
    fields: [0, 1, 2].map(() => Array(random.below(4)).fill({ crop: 'flax' })),
    lanes: random.shuffled([0, 1, 2]).slice(random.below(3)),
    graves: [hero('bard', '').who].map(({ name, appearance }) => ({
      name,
      class: 'bard',
      appearance,
    })),
  };
}

/** Every position of one raid of random play, from the placing to the end. */
export function* positionsOf(seed) {
  const random = new Random(seed, 'play');
  let match = startRaid(anySetup(seed));
  for (; !match.raid.ending;) {
    yield match;
    const orders = legalOrders(match.raid);
    const isDone = orders.length === 0 || random.below(match.raid.round === 0 ? 2 : 12) === 0;
    match = take(match, isDone ? { kind: 'end' } : random.pick(orders));
  }
  yield match;
}

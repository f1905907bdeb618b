import {
  ANIMALS,
  CROPS,
  GOOD_IDS,
  idsOf,
  IMPROVEMENTS,
  MAKERS,
  WORKSHOPS,
  type ItemId,
} from '#shared/farm/catalog';
import type { ItemKind } from '#shared/farm/refusals';
import { TEXTS } from '#shared/texts/index';
import { plainName } from '../spelling';

const IDS = {
  animal: idsOf(ANIMALS),
  crop: idsOf(CROPS),
  producer: idsOf({ ...ANIMALS, ...CROPS }),
  good: GOOD_IDS,
  improvement: idsOf(IMPROVEMENTS),
  workshop: idsOf(WORKSHOPS),
} satisfies Record<ItemKind, ItemId[]>;

export type IdOf<Kind extends ItemKind> = (typeof IDS)[Kind][number];

/** An English plural makes no difference to a name either. */
function plain(name: string): string {
  return plainName(name).replace(/e?s$|e$/, '');
}

function isCalled(id: ItemId, name: string): boolean {
  const names = [id, ...Object.values(TEXTS).map((t) => t.farm.names[id])];
  return names.some((candidate) => plain(candidate) === plain(name));
}

/** By its id or its name in either language. A product also answers to the name of its maker. */
export function findItem<Kind extends ItemKind>(kind: Kind, name: string): IdOf<Kind> | undefined {
  const ids: IdOf<Kind>[] = IDS[kind];
  const found = ids.find((id) => isCalled(id, name));
  if (found || kind !== 'good') return found;
  const maker = idsOf(MAKERS).find((id) => isCalled(id, name));
  return maker && MAKERS[maker].product;
}

// The ids of all that is in the tables, whichever rule set has it.
import { BUILDINGS } from './homestead/tables';
import { ANIMALS, CROPS, IMPROVEMENTS, WORKSHOPS, type STARTS } from './tables';

export * from './tables';

export type AnimalId = keyof typeof ANIMALS;
export type CropId = keyof typeof CROPS;
export type ProducerId = AnimalId | CropId;
export type WorkshopId = keyof typeof WORKSHOPS;
export type ImprovementId = keyof typeof IMPROVEMENTS;
type BuildingId = keyof typeof BUILDINGS;
/** Whatever can stand on a plot. */
export type ThingId = ProducerId | WorkshopId | BuildingId;
export type StartId = keyof typeof STARTS;

export const MAKERS = { ...ANIMALS, ...CROPS, ...WORKSHOPS };
type MakerId = keyof typeof MAKERS;
export type GoodId = (typeof MAKERS)[MakerId]['product'];
export type ItemId = MakerId | BuildingId | ImprovementId | GoodId;

/** How many of each. What is left out is none. */
export type Counts<Id extends string> = Partial<Record<Id, number>>;

export function idsOf<Id extends string>(table: Partial<Record<Id, unknown>>): Id[] {
  return Object.keys(table) as Id[];
}

type EntryOf<Table> = [keyof Table & string, NonNullable<Table[keyof Table]>];

export function entriesOf<Table extends object>(table: Table): EntryOf<Table>[] {
  return Object.entries(table) as EntryOf<Table>[];
}

/** What one batch takes. */
export function inputsOf(row: { inputs: Counts<GoodId> }): [GoodId, number][] {
  return entriesOf(row.inputs);
}

interface IdsByKind {
  animal: AnimalId;
  crop: CropId;
  producer: ProducerId;
  good: GoodId;
  improvement: ImprovementId;
  workshop: WorkshopId;
  building: BuildingId;
  thing: ThingId;
}

export type ItemKind = keyof IdsByKind;
export type IdOf<Kind extends ItemKind> = IdsByKind[Kind];
export type Items = { readonly [Kind in ItemKind]: readonly IdOf<Kind>[] };

/** Adds the lists that follow from the five given. */
export function itemsOf(listed: Omit<Items, 'producer' | 'good' | 'thing'>): Items {
  const producer = [...listed.animal, ...listed.crop];
  const good = [...producer, ...listed.workshop].map((id) => MAKERS[id].product);
  return {
    ...listed,
    producer,
    good,
    thing: [...producer, ...listed.workshop, ...listed.building],
  };
}

export function everyId({ thing, improvement, good }: Items): ItemId[] {
  return [...thing, ...improvement, ...good];
}

export const ALL_ITEMS = itemsOf({
  animal: idsOf(ANIMALS),
  crop: idsOf(CROPS),
  improvement: idsOf(IMPROVEMENTS),
  workshop: idsOf(WORKSHOPS),
  building: idsOf(BUILDINGS),
});

export const RULES = ['classic', 'seasons', 'homestead'] as const;
export type Rules = (typeof RULES)[number];

/** What a new farm is made from. */
export interface Setup {
  rules: Rules;
  start: StartId;
  seed: string;
}

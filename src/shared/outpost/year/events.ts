import type { Ending } from '../raid/events';
import type { PerkId } from '../raid/perks';
import type { ChiefId, Faction, RaiderId } from '../raid/raiders';
import type { Person } from '../raid/setup';
import type { AnimalId, BuildingId, CropId, GearId, TrapId, Yield } from './goods';
import type { RelicId } from './relics';

export const YEAR_ENDINGS = ['won', 'despair', 'lastChief'] as const;
export type YearEnding = (typeof YEAR_ENDINGS)[number];

/** A `field` is its index among the nine. */
export type Happening =
  | { kind: 'dawn' }
  | { kind: 'sown'; field: number; crop: CropId }
  | ({ kind: 'harvest'; field: number; crop: CropId } & Yield)
  | ({ kind: 'produce'; animal: AnimalId } & Yield)
  | { kind: 'meal'; amount: number }
  | { kind: 'hunger'; hope: number }
  | { kind: 'cleared'; field: number }
  | { kind: 'bought'; animal: AnimalId }
  | { kind: 'built'; building: BuildingId }
  | { kind: 'provisioned'; amount: number }
  | { kind: 'trapSet'; lane: number; trap: TrapId }
  | { kind: 'guests' }
  | { kind: 'scouts'; faction: Faction; chief?: ChiefId }
  | { kind: 'joined' | 'left' | 'healed'; hero: Person }
  | { kind: 'equipped'; hero: Person; gear: GearId }
  | { kind: 'learned'; hero: Person; upgrade: PerkId; level: number }
  | { kind: 'relic'; relic: RelicId }
  /** `hope` is the whole raid's gain or loss. */
  | ({ kind: 'raid'; faction: Faction; chief?: ChiefId } & RaidResult)
  | { kind: 'burnt'; field: number; crop?: CropId }
  | { kind: 'wounded' | 'died'; hero: Person; by?: RaiderId }
  | { kind: 'slewChief'; hero: Person; chief: ChiefId }
  | { kind: 'end'; ending: YearEnding };

export interface RaidResult {
  ending: Ending;
  stars: number;
  gold: number;
  hope: number;
}

export type YearEvent = Happening & { day: number };

const IN_CHRONICLE = new Set<Happening['kind']>([
  'hunger',
  'built',
  'joined',
  'left',
  'learned',
  'relic',
  'raid',
  'burnt',
  'wounded',
  'died',
  'slewChief',
  'end',
]);

export function isChronicled({ kind }: Happening): boolean {
  return IN_CHRONICLE.has(kind);
}

import type { NoDetails } from '../noDetails';
import type { ItemId, ItemKind, WorkshopId } from './catalog';

/** What a purchase is short of, and by how much. */
export interface Shortage {
  money?: number;
  land?: number;
  animals?: number;
  crops?: number;
}

export interface FarmRefusals {
  /** `meant` is the nearest known word. */
  'farm.unknownItem': { text: string; kind: ItemKind; meant?: string };
  'farm.locked': { id: ItemId; level: number };
  'farm.short': Shortage;
  'farm.tooFew': { id: ItemId; have: number; wanted: number };
  'farm.nothingToSell': NoDetails;
  'farm.noSurplus': NoDetails;
  'farm.alreadyBought': { id: ItemId };
  'farm.largest': { id: WorkshopId | 'barn' };
  'farm.notBuilt': { id: WorkshopId };
  'farm.noSuchOrder': { order: number };
  'farm.badPrice': { text: string; max: number };
  'farm.seasonsOnly': NoDetails;
  'farm.cannotPayDay': { day: number; today: boolean; short: number };
  'farm.failed': NoDetails;
  'farm.calendarEnds': { day: number };
  'farm.nothingToUndo': NoDetails;
  'farm.unknownCommand': { text: string; meant?: string };
  'farm.noAnswer': NoDetails;
  'farm.usage': { usage: string };
  'farm.landOverdrawn': { used: number; owned: number };
}

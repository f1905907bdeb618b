import type { NoDetails } from '../noDetails';
import type { ItemId, ItemKind, ThingId, WorkshopId } from './catalog';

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
  'farm.largest': { id: ThingId | 'barn' };
  'farm.notBuilt': { id: WorkshopId };
  'farm.noSuchOrder': { order: number };
  'farm.badPrice': { text: string; max: number };
  'farm.seasonsOnly': NoDetails;
  'farm.homesteadOnly': NoDetails;
  'farm.badPlot': { text: string };
  'farm.plotTaken': { plot: number; id: ThingId };
  'farm.plotEmpty': { plot: number };
  'farm.plotOwned': { plot: number };
  'farm.plotWild': { plot: number };
  'farm.plotFar': { plot: number };
  'farm.plotLimit': { limit: number };
  'farm.noFreePlots': { lacking: number };
  'farm.outOfSeason': { id: ThingId };
  'farm.rooted': { id: ThingId };
  'farm.noHappening': NoDetails;
  'farm.noPerkOffer': NoDetails;
  'farm.nothingLacking': NoDetails;
  'farm.cannotPayDay': { day: number; today: boolean; short: number };
  'farm.failed': NoDetails;
  'farm.calendarEnds': { day: number };
  'farm.nothingToUndo': NoDetails;
  'farm.unknownCommand': { text: string; meant?: string };
  'farm.noAnswer': NoDetails;
  'farm.usage': { usage: string };
  'farm.notOnPlots': { key: string };
  'farm.landOverdrawn': { used: number; owned: number };
}

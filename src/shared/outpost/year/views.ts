import type { Role } from '../../battle/races';
import type { ClassId } from '../../heroes/classes';
import type { Sheet } from '../../heroes/views';
import type { Refusal } from '../../result';
import type { PerkId } from '../raid/perks';
import type { ChiefId, Faction, RaiderId } from '../raid/raiders';
import type { Person, UnitId } from '../raid/setup';
import type { Profile } from '../raid/views';
import type { Season } from './calendar';
import type { RaidResult, YearEnding, YearEvent } from './events';
import type { AnimalId, BuildingId, CropId, GearId, TrapId, Yield } from './goods';
import type { Move } from './moves';
import type { RelicId } from './relics';
import type { Rules } from './rules';
import type { SiteId } from './sites';

/** A move that a control stands for. Its `line` is what to send. */
export interface Offer {
  line: string;
  /** In gold. Less than nothing, if it gives back more than it takes. */
  cost: number;
  /** Why it cannot be made now. */
  refusal?: Refusal;
}

export interface Sowing extends Offer, Partial<Yield> {
  crop: CropId | 'fallow';
  /** The morning of its harvest. */
  ripeOn?: number;
  /** The raids that it would stand through. */
  raids: number;
  /** It would follow the crop that is growing, and be paid for then. */
  isLater: boolean;
}

export interface FieldView {
  name: string;
  lane: number;
  isCleared: boolean;
  /** Only of the field that its lane would clear next. */
  clear?: Offer;
  growing?: Yield & { crop: CropId; age: number; days: number; ripeOn: number };
  /** It is sown by itself, again and again, while it can ripen and be paid for. */
  next?: CropId;
  sowings: Sowing[];
}

export interface Deeds {
  joinedOn: number;
  raids: number;
  kills: number;
  wounds: number;
  chiefs: readonly ChiefId[];
}

export interface Figure {
  person: Person;
  /** As the hero would fight today. */
  profile: Profile;
  /** With the dice. */
  sheet: Sheet;
  level: number;
}

export interface HeroView extends Figure {
  deeds: Deeds;
  /** Until the next level, if there is one. */
  raidsToLevel?: number;
  upgrades: readonly PerkId[];
  gear: readonly GearId[];
  /** Of one who is wounded, and would die of another fall. */
  healsOn?: number;
  /** `reserve`: willing, but the squad is full. */
  duty: 'fights' | 'rests' | 'reserve';
  equip: (Offer & { gear: GearId })[];
  /** One of these must be taken before the day can pass. */
  learn: (Offer & { upgrade: PerkId })[];
  heal: Offer;
  rest: Offer;
  send: Offer;
  dismiss: Offer;
}

export interface GraveView extends Figure {
  deeds: Deeds;
  diedOn: number;
  by?: RaiderId;
}

export interface MilitiaView {
  role: Role;
  profile: Profile;
  roles: (Offer & { role: Role })[];
}

export interface Report {
  day: number;
  faction: Faction;
  chief?: ChiefId;
  threat: number;
  /** A perk of every raider. */
  rank?: PerkId;
  /** Who comes by each lane. */
  lanes: readonly (readonly RaiderId[])[];
}

/** What would cost Hope, or the year. */
export type Warning =
  /** As things are sown, and if nothing burns. `short` is for the rest of the year. */
  | { kind: 'hunger'; day: number; short: number; isNear: boolean }
  | { kind: 'mortal'; hero: Person }
  | { kind: 'lastHope'; hope: number }
  | { kind: 'lastChief' };

/** What the raid on the table costs in Hope: so far, if the round ended now, and on a retreat. */
export interface Stakes {
  now: number;
  afterRound: number;
  afterRetreat: number;
  /** Those who die if they fall. */
  mortal: UnitId[];
}

export type ScorePart = 'days' | 'stars' | 'hope' | 'heroes' | 'gold' | 'victory' | 'difficulty';

export interface YearView {
  site: SiteId;
  difficulty: number;
  /** `raid` lasts until `next` is sent after its end. `choice`: a relic or an upgrade waits. */
  phase: 'day' | 'raid' | 'choice' | 'over';
  day: number;
  season: Season;
  raids: { day: number; threat: number; hasChief: boolean; rank?: PerkId; result?: RaidResult }[];
  /** From the day that the scouts are back. */
  report?: Report;
  scoutsOn: number;
  rules: Rules;

  gold: number;
  food: number;
  salves: number;
  hope: number;
  eatenADay: number;
  warnings: Warning[];
  stakes?: Stakes;

  fields: FieldView[];
  animals: (Offer & Yield & { animal: AnimalId; count: number })[];
  buildings: (Offer & { building: BuildingId; isBuilt: boolean })[];
  provision: Offer & { amount: number };
  /** By lane. */
  traps: { set?: TrapId; offers: (Offer & { trap: TrapId })[] }[];
  heroes: HeroView[];
  militia: MilitiaView[];
  graves: GraveView[];
  tavern: (Figure & { hire: Offer })[];
  /** The day that others take their seats, if they do. */
  newGuestsOn?: number;
  relics: readonly RelicId[];
  spoils: (Offer & { relic: RelicId })[];

  /** The main button, and the day that it would stop on. On a raid's day it begins the raid. */
  next: Offer & { until: number };
  wait: Offer;
  canUndo: boolean;

  /** What came of the last move. */
  news: readonly YearEvent[];
  chronicle: YearEvent[];
  score: { total: number; parts: Record<ScorePart, number> };
  ending?: YearEnding;
}

export type Why =
  | 'relic'
  | 'upgrade'
  | 'food'
  | 'winter'
  | 'gold'
  | 'salves'
  | 'pays'
  | 'strength'
  | 'wound'
  | 'scouts'
  | 'ready';

export interface Counsel {
  move: Move;
  why: Why;
}

export interface Run {
  seed: string;
  site: SiteId;
  difficulty: number;
  /** Of the first hero, and then of all who served. */
  classes: ClassId[];
  ending: YearEnding;
  day: number;
  score: number;
  time: number;
}

/** What a new year may be started with. */
export interface Unlocks {
  sites: SiteId[];
  /** The highest. */
  difficulty: number;
  classes: ClassId[];
}

export interface Runs {
  played: number;
  won: number;
  /** The newest first. */
  recent: Run[];
  best: Run[];
  unlocks: Unlocks;
}

import type { MilestoneId } from '#shared/farm/milestones';
import type { Order } from '#shared/farm/play';
import type { Barn } from './barn';
import type { Content } from './content';
import type { Ground } from './homestead/ground';
import type { LandImprovement } from './landImprovement';
import type { LedgerState } from './ledger';
import type { Market } from './market';
import type { Cents } from './money';
import type { Place } from './prices';
import type { Producer, ProducerKind } from './producer';
import type { StandingOrders } from './state';
import type { Workshops } from './workshops';

/** What a player can see of a farm: no seed, and no way to learn tomorrow's prices or orders. */
export interface Sight {
  readonly place: Place;
  readonly content: Content;
  readonly day: number;
  readonly cents: Cents;
  readonly sales: Cents;
  readonly level: number;
  readonly freeLand: number;
  readonly holdings: [Producer, number][];
  readonly landImprovements: readonly LandImprovement[];
  readonly boughtImprovements: LandImprovement[];
  /** Homestead's plots, weather and perks. */
  readonly ground: Ground | undefined;
  readonly barn: Barn;
  readonly workshops: Workshops;
  readonly market: Pick<Market, 'level' | 'depth' | 'takings' | 'unitsAbove'>;
  readonly standing: StandingOrders;
  readonly orders: Order[];
  readonly ordersDelivered: number;
  readonly milestones: readonly MilestoneId[];
  readonly ledger: LedgerState;
  getLand(): number;
  count(producer: Producer): number;
  headcount(kind: ProducerKind): number;
}

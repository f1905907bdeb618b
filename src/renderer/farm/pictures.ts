// The pictures that stand for things that have none of their own.
import type { NeighbourRuleId } from '#shared/farm/homestead/neighbours';
import type { Knack } from '#shared/farm/homestead/perks';
import type { FarmEvent } from '#shared/farm/play';
import type { PictureId } from '../art/farm/pictures';

// prettier-ignore
export const KNACK_PICTURES: Record<Knack, PictureId> = {
  animal: 'cow', crop: 'carrot', workshop: 'bakery', soil: 'land', pollen: 'bees', manure: 'pig',
  prices: 'coin', depth: 'market', orders: 'board', food: 'silo', seeds: 'grain',
  ripening: 'sun', lingering: 'autumn',
};

// prettier-ignore
export const RULE_PICTURES: Record<NeighbourRuleId, PictureId> = {
  pollen: 'bees', nectar: 'tulip', manure: 'cow', shade: 'apple', water: 'well', fodder: 'silo',
  glass: 'greenhouse', supply: 'bakery',
};

export function pictureOfEvent(event: FarmEvent): PictureId {
  switch (event.type) {
    case 'orderPosted':
    case 'orderReady':
    case 'orderDue':
      return 'board';
    case 'season':
      return event.season;
    case 'level':
    case 'milestone':
    case 'yearEnded':
      return 'medal';
    case 'ripened':
      return event.crops[0]?.id ?? 'sun';
    case 'withered':
      return 'autumn';
    case 'frozen':
      return 'frost';
    case 'happening':
    case 'unanswered':
      return event.id;
    case 'shortOfCash':
    case 'barnFull':
    case 'failed':
      return 'alert';
  }
}

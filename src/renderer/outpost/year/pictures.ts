import type { AnimalId, Good } from '#shared/outpost/year/goods';
import type { AnimalId as Beast } from '../../art/farm/animals';

export const GOOD_PICTURES = {
  gold: 'coin',
  food: 'bread',
  salves: 'salve',
} as const satisfies Record<Good, string>;

export const BEASTS: Record<AnimalId, Beast> = { hens: 'chicken', sheep: 'sheep', cow: 'cow' };

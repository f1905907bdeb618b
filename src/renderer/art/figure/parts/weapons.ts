import { BLADES } from './blades';
import { HAFTED } from './hafted';
import { POLES } from './poles';
import { RANGED } from './ranged';

export const WEAPONS = { ...BLADES, ...HAFTED, ...POLES, ...RANGED };

export type WeaponPart = keyof typeof WEAPONS;

import { BLADES } from './blades';
import { FOCI } from './foci';
import { HAFTED } from './hafted';
import { POLES } from './poles';
import { RANGED } from './ranged';

export const WEAPONS = { ...BLADES, ...HAFTED, ...POLES, ...RANGED, ...FOCI };

export type WeaponPart = keyof typeof WEAPONS;

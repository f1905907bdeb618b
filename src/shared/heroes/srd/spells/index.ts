import { LEVEL_0 } from './level0';
import { LEVEL_1 } from './level1';
import { LEVEL_2 } from './level2';
import { LEVEL_3 } from './level3';
import { LEVEL_4 } from './level4';
import { LEVEL_5 } from './level5';
import { LEVEL_6 } from './level6';
import { LEVEL_7 } from './level7';
import { LEVEL_8 } from './level8';
import { LEVEL_9 } from './level9';
import type { Spell } from './spell';

const TABLE = {
  ...LEVEL_0,
  ...LEVEL_1,
  ...LEVEL_2,
  ...LEVEL_3,
  ...LEVEL_4,
  ...LEVEL_5,
  ...LEVEL_6,
  ...LEVEL_7,
  ...LEVEL_8,
  ...LEVEL_9,
};

export type SpellId = keyof typeof TABLE;
export const SPELLS: Record<SpellId, Spell> = TABLE;
/** By level, then by id. */
export const SPELL_IDS = Object.keys(TABLE) as SpellId[];

import type { SpellId } from '../../../srd/spells';
import { level0En } from './level0.en';
import { level1En } from './level1.en';
import { level2En } from './level2.en';
import { level3En } from './level3.en';
import { level4En } from './level4.en';
import { level5En } from './level5.en';
import { level6En } from './level6.en';
import { level7En } from './level7.en';
import { level8En } from './level8.en';
import { level9En } from './level9.en';
import type { SpellText } from './spellText';

export const spellsEn: Record<SpellId, SpellText> = {
  ...level0En,
  ...level1En,
  ...level2En,
  ...level3En,
  ...level4En,
  ...level5En,
  ...level6En,
  ...level7En,
  ...level8En,
  ...level9En,
};

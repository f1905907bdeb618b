import type { SpellId } from '../../../srd/spells';
import { level0Ru } from './level0.ru';
import { level1Ru } from './level1.ru';
import { level2Ru } from './level2.ru';
import { level3Ru } from './level3.ru';
import { level4Ru } from './level4.ru';
import { level5Ru } from './level5.ru';
import { level6Ru } from './level6.ru';
import { level7Ru } from './level7.ru';
import { level8Ru } from './level8.ru';
import { level9Ru } from './level9.ru';
import type { SpellText } from './spellText';

export const spellsRu: Record<SpellId, SpellText> = {
  ...level0Ru,
  ...level1Ru,
  ...level2Ru,
  ...level3Ru,
  ...level4Ru,
  ...level5Ru,
  ...level6Ru,
  ...level7Ru,
  ...level8Ru,
  ...level9Ru,
};

import { wash } from '../stage/brush';
import type { Drawing } from '../stage/sprite';
import { camp } from './camp';
import { forest } from './forest';
import { graveyard } from './graveyard';
import type { Land } from './land';
import { meadow } from './meadow';
import { pass } from './pass';

export const FIELDS = { meadow, forest, camp, graveyard, pass };
export type FieldId = keyof typeof FIELDS;

/** Under gloom, a field loses its light and most of its colour. */
export function backdropOf(id: FieldId, land: Land, isGloomy = false): Drawing {
  const { width, height, horizon, variant } = land;
  return {
    key: [id, width, height, horizon, variant, isGloomy].join(),
    box: { x: 0, y: 0, width, height },
    paint(pen) {
      FIELDS[id].paint(pen, land);
      if (!isGloomy) return;
      const whole = { x: 0, y: 0, width: width + 2, height: height + 2 };
      pen.globalCompositeOperation = 'saturation';
      wash(pen, whole, ['#808080cc', '#808080cc']);
      pen.globalCompositeOperation = 'source-over';
      wash(pen, whole, ['#10142ccc', '#1c224466', '#10142c88']);
    },
  };
}

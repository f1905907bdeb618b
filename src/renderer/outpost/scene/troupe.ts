// The sprites of the units and the beds, whatever they are doing.
import { at } from '#shared/lists';
import { isOurs } from '#shared/outpost/raid/board';
import type { UnitId } from '#shared/outpost/raid/setup';
import type { UnitView } from '#shared/outpost/raid/views';
import { groundOf, standingOn } from '../../art/farm/things';
import { flame } from '../../art/fields/life';
import type { Figure } from '../../art/figure/figure';
import { figureSprite, type Actor } from '../../art/stage/actor';
import { beam, groundShadow, puff } from '../../art/stage/effects';
import { hump, noise, shifted, times } from '../../art/stage/motion';
import type { Spot, Sprite } from '../../art/stage/sprite';
import { figureOf, statureOf } from '../figures';
import { BED_SIZE, FIGURE_SIZE, type Layout } from './layout';
import { COLOURS, glyph, plate, type Glyph } from './signs';
import { lookSeed, type Setting, type Tableau } from './state';

/** A unit at one moment. */
export interface Stance extends Actor {
  unit: UnitView;
  rim?: string;
  tint?: string;
  alpha?: number;
}

/** Fainter than the battle's, or the sick would be lost against the grass. */
const SICKLY = '#b6f03038';

const STATUSES: [Glyph, (unit: UnitView) => number | boolean][] = [
  ['shield', (unit) => unit.shield],
  ['tower', (unit) => unit.isGuarding],
  ['up', (unit) => unit.isPrivileged],
  ['drop', (unit) => unit.isDiseased],
  ['target', (unit) => unit.marks],
  ['sleep', (unit) => unit.isAsleep],
  ['ghost', (unit) => unit.willRise],
];

export class Troupe {
  readonly layout: Layout;
  readonly #tableau: Tableau;
  readonly #figures: { figure: Figure; name: string }[];

  constructor(tableau: Tableau, layout: Layout) {
    this.layout = layout;
    this.#tableau = tableau;
    this.#figures = tableau.cast.map(({ who }, index) => {
      const figure = figureOf(who, lookSeed(tableau, index + 1));
      return { figure, name: Object.values(figure).join() };
    });
  }

  figure(id: UnitId): Figure {
    return at(this.#figures, id - 1).figure;
  }

  atEase(unit: UnitView, life = 0): Stance {
    return {
      ...this.layout.spotOf(unit.place),
      unit,
      size: FIGURE_SIZE * statureOf(at(this.#tableau.cast, unit.id - 1).who),
      facing: isOurs(unit.place) ? 1 : -1,
      pose: 'idle',
      progress: (2 * life + noise(unit.id)) % 1,
    };
  }

  /** The nearer stand in front of the further. */
  bodies(stances: Stance[]): Sprite[] {
    return stances
      .toSorted((a, b) => a.y - b.y)
      .flatMap((stance) => {
        const { x, y, size, unit, rim, alpha = 1 } = stance;
        const tint = stance.tint ?? (unit.isDiseased ? SICKLY : undefined);
        return [
          { drawing: groundShadow(), x, y, size, alpha },
          ...(unit.isPrivileged ? [{ drawing: beam(COLOURS.gold), x, y, size: 0.75, alpha }] : []),
          { ...figureSprite(stance, { ...at(this.#figures, unit.id - 1), rim, tint }), alpha },
        ];
      });
  }

  /** Its health, and its statuses in a column at its back. `then` is its health at the round's end. */
  signs(stance: Stance, then = stance.unit.hp): Sprite[] {
    const { unit } = stance;
    const isFriend = isOurs(unit.place);
    const full = at(this.#tableau.cast, unit.id - 1).hp;
    const statuses = STATUSES.filter(([, of]) => of(unit)).map(([id, of], index) => {
      const count = of(unit);
      const spot = shifted(stance, isFriend ? -69 : 69, 18 - 34 * index);
      return { drawing: glyph(id, count === true ? 0 : Number(count)), ...spot, size: 1.2 };
    });
    return [
      { drawing: plate(unit.hp, then, full, isFriend), ...shifted(stance, 0, 22) },
      ...statuses,
    ];
  }

  beds({ fields }: Tableau, { season }: Setting, life: number): Sprite[] {
    return fields.flatMap((beds, lane) =>
      beds.flatMap(({ crop, growth, isBurnt }, field) => {
        const middle = this.layout.bedOf({ lane, field });
        const contents = { thing: crop, growth: isBurnt ? ('burnt' as const) : growth };
        const moment = { season, life, luck: noise(lane, field) };
        const sprites = [groundOf(contents, season), ...standingOn(contents, moment)].map(
          (sprite) => ({
            ...sprite,
            ...shifted(middle, sprite.x * BED_SIZE, sprite.y * BED_SIZE),
            size: (sprite.size ?? 1) * BED_SIZE,
          }),
        );
        return isBurnt ? [...sprites, ...blaze(middle, life)] : sprites;
      }),
    );
  }
}

function blaze(middle: Spot, life: number): Sprite[] {
  return times(3, (index) => {
    const foot = shifted(middle, 32 * (index - 1), index === 1 ? 24 : 4);
    const age = (2 * life + (index + 0.5) / 3) % 1;
    const smoke = {
      drawing: puff('#3d3542'),
      ...shifted(foot, 12 * age, -34 - 50 * age),
      grow: 0.6 + 0.7 * age,
      alpha: 0.8 * hump(age),
    };
    return [smoke, flame(foot, 1, life + index / 3)];
  }).flat();
}

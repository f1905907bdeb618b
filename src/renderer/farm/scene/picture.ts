// The farm at one moment, as sprites.
import { at } from '#shared/lists';
import { path, pegs, surface } from '../../art/farm/ground';
import { groundOf, standing, standingOn } from '../../art/farm/things';
import { airOf, skyOf } from '../../art/farm/weather';
import { noise, pop, within } from '../../art/stage/motion';
import type { Sprite } from '../../art/stage/sprite';
import { middleOf, type Layout } from './layout';
import type { Farmstead, Mark, Plot } from './state';
import { scrubOn, woodsRound } from './woods';

const GHOST_ALPHA = 0.7;

/** What lies under everything else, and does not move. */
export function settingOf(farm: Farmstead, layout: Layout): Sprite[] {
  const { season, plots, weather = 'sun' } = farm;
  const lay = (some: Plot[], draw: (plot: Plot) => Sprite['drawing']): Sprite[] =>
    some.map((plot) => layout.seen({ drawing: draw(plot), ...middleOf(plot) }));
  const owned = plots.filter(({ isForSale }) => !isForSale);
  const forSale = plots.filter(({ isForSale }) => isForSale);
  return [
    ...skyOf(weather, layout.country),
    ...lay(forSale, ({ soil = 'meadow' }) => surface('wild', soil, season)),
    ...lay(forSale, () => pegs()),
    ...lay(owned, () => path(season)),
    ...lay(owned, (plot) => groundOf(plot, season).drawing),
    ...woodsRound(farm, layout),
  ];
}

export interface Now {
  life: number;
  marks: Partial<Record<string, Mark>>;
  /** How far a place is through popping in, from 0 to 1. */
  arrivalOf: (id: string) => number;
}

export function lifeOf(farm: Farmstead, layout: Layout, { life, marks, arrivalOf }: Now): Sprite[] {
  const { season, weather = 'sun' } = farm;
  const yard = farm.yard
    .map(({ id, thing, isBusy }, index) => {
      const stall = at(layout.stalls, index);
      return {
        stall,
        sprites: arriving(standing(thing, stall, { season, life, luck: 0 }, isBusy), arrivalOf(id)),
      };
    })
    .sort((a, b) => a.stall.y - b.stall.y)
    .flatMap(({ sprites }) => sprites.map((sprite) => layout.seen(sprite)));

  function spritesOn(plot: Plot): Sprite[] {
    const luck = noise(plot.x, plot.y);
    const ghost = marks[plot.id]?.ghost;
    if (!ghost && plot.isForSale) return scrubOn(plot, season);
    if (!ghost) return arriving(standingOn(plot, { season, life, luck }), arrivalOf(plot.id));
    return standingOn({ thing: ghost }, { season, life: 0, luck }).map((sprite) => ({
      ...sprite,
      alpha: GHOST_ALPHA,
    }));
  }

  const plots = [...farm.plots]
    .sort((a, b) => a.y - b.y)
    .flatMap((plot) => spritesOn(plot).map((sprite) => layout.seen(sprite, middleOf(plot))));
  return [...yard, ...plots, ...airOf(weather, season, layout.country, life)];
}

/** They spring up one after another. */
function arriving(sprites: Sprite[], share: number): Sprite[] {
  if (share >= 1) return sprites;
  return sprites.map((sprite, index) => {
    const start = (0.4 * index) / sprites.length;
    return {
      ...sprite,
      grow: (sprite.grow ?? 1) * (0.3 + 0.7 * pop(within(share, start, start + 0.6))),
    };
  });
}

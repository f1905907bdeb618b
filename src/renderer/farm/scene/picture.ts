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
}

/** Sprites that belong together. Those of a place spring up when it changes. */
export interface Group {
  place?: string;
  sprites: Sprite[];
}

export function lifeOf(farm: Farmstead, layout: Layout, { life, marks }: Now): Group[] {
  const { season, weather = 'sun' } = farm;
  const yard = farm.yard
    .map((place, index) => ({ ...place, stall: at(layout.stalls, index) }))
    .sort((a, b) => a.stall.y - b.stall.y)
    .map(({ id, thing, isBusy, stall }) => ({
      place: id,
      sprites: standing(thing, stall, { season, life, luck: 0 }, isBusy).map((sprite) =>
        layout.seen(sprite),
      ),
    }));

  function groupOn(plot: Plot): Group {
    const seen = (sprites: Sprite[]): Sprite[] =>
      sprites.map((sprite) => layout.seen(sprite, middleOf(plot)));
    const luck = noise(plot.x, plot.y);
    const ghost = marks[plot.id]?.ghost;
    if (!ghost && plot.isForSale) return { sprites: seen(scrubOn(plot, season)) };
    if (!ghost) return { place: plot.id, sprites: seen(standingOn(plot, { season, life, luck })) };
    const solid = seen(standingOn({ thing: ghost }, { season, life: 0, luck }));
    return { sprites: solid.map((sprite) => ({ ...sprite, alpha: GHOST_ALPHA })) };
  }

  const plots = farm.plots.toSorted((a, b) => a.y - b.y).map(groupOn);
  return [...yard, ...plots, { sprites: airOf(weather, season, layout.country, life) }];
}

/** They spring up one after another, as `share` goes from 0 to 1. */
export function arriving(sprites: Sprite[], share: number): Sprite[] {
  if (share >= 1) return sprites;
  return sprites.map((sprite, index) => {
    const start = (0.4 * index) / sprites.length;
    return {
      ...sprite,
      grow: (sprite.grow ?? 1) * (0.3 + 0.7 * pop(within(share, start, start + 0.6))),
    };
  });
}

// Farms to look at: one as it starts, and one with every plot in use.
import { at } from '#shared/lists';
import { SOILS, type Soil } from '../art/farm/ground';
import type { Growth } from '../art/farm/plants';
import type { StandingId, ThingId } from '../art/farm/things';
import { noise } from '../art/stage/motion';
import type { Farmstead, Plot } from '../farm/scene/state';

const SOIL_IDS = Object.keys(SOILS) as Soil[];

const FULL = `
  apple apple bees tulip sunflower sunflower corn silo
  vine strawberry strawberry well wheat wheat wheat chicken
  vine tomato greenhouse cabbage carrot:growing potato duck carp
  sheep alpaca pumpkin pumpkin:growing carrot potato:sprout rabbit pig
  cow cow dairy goat flax turnip herbs bakery
  winery loom wheat:growing tomato:withered tulip:sown - corn:burnt kitchen`;

const YOUNG = `
  . $ chicken wheat - $
  . $ carrot:sprout carrot - $
  . . $ $ $`;

function plotsOf(map: string): Plot[] {
  return map
    .trim()
    .split('\n')
    .flatMap((row, y) =>
      row
        .trim()
        .split(' ')
        .flatMap((word, x): Plot | Plot[] => {
          if (word === '.') return [];
          const plot = {
            id: `${x},${y}`,
            name: word,
            x,
            y,
            soil: at(SOIL_IDS, Math.floor(noise(x, y) * SOIL_IDS.length)),
          };
          if (word === '$') return { ...plot, isForSale: true, tag: '120' };
          const [thing, growth] = word.split(':') as [ThingId, Growth?];
          return word === '-' ? plot : { ...plot, thing, growth };
        }),
    );
}

function farmOf(map: string, more: StandingId[]): Pick<Farmstead, 'plots' | 'yard'> {
  const things: StandingId[] = ['house', 'barn', 'board', 'market', ...more];
  return {
    plots: plotsOf(map),
    yard: things.map((thing) => ({ id: thing, name: thing, thing, isBusy: true })),
  };
}

export const YOUNG_FARM = farmOf(YOUNG, []);
export const FULL_FARM = farmOf(FULL, [
  'sewing',
  'cannery',
  'patisserie',
  'fryer',
  'pedlar',
  'fox',
]);

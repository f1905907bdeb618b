// What each of the front door's panels shows.
import type { Game } from '#shared/games';
import { countryOf } from '../../art/farm/country';
import type { PictureId } from '../../art/farm/pictures';
import { backdropOf, type FieldId } from '../../art/fields/fields';
import { castFigure } from '../../art/figure/casting';
import type { Figure } from '../../art/figure/figure';
import type { Pose } from '../../art/figure/poses';
import type { Drawing } from '../../art/stage/sprite';
import type { Size } from '../../art/stage/useStage';
import { unitLooks } from '../../battle/index';
import { heroFigure } from '../../heroes/index';

/** `x` is its middle, in hundredths of the panel's width; `y` its foot and `size` its height, of the height. */
type Prop = { x: number; y: number; size: number; facesLeft?: true } & (
  { thing: PictureId } | { figure: Figure; pose?: Pose; progress?: number }
);

export interface Painting {
  /** The least that the panel shows of its backdrop. */
  least: Size;
  backdrop: (size: Size) => Drawing;
  /** From the farthest to the nearest. */
  props: Prop[];
}

const UPRIGHT = { width: 420, height: 520 };

const field =
  (id: FieldId, horizon: number) =>
  (size: Size): Drawing =>
    backdropOf(id, { ...size, horizon: size.height * horizon, variant: 1 });

const country =
  (season: 'summer' | 'autumn', horizon: number, road: number) =>
  (size: Size): Drawing =>
    countryOf(season, {
      ...size,
      horizon: size.height * horizon,
      road: size.height * road,
      zoom: 1,
    });

const unit = (...kind: Parameters<typeof unitLooks>): Figure =>
  castFigure('door', unitLooks(...kind));

const WIZARD = heroFigure({ id: 'door', race: 'tiefling', class: 'wizard' });
const CLERIC = heroFigure({ id: 'door', race: 'dwarf', class: 'cleric' });
const RANGER = heroFigure({ id: 'door', race: 'halfling', class: 'ranger' });

export const PAINTINGS: Record<Game, Painting> = {
  battle: {
    least: UPRIGHT,
    backdrop: field('camp', 0.45),
    props: [
      { figure: unit('elves', 'archer'), pose: 'shoot', progress: 0.4, x: 22, y: 57, size: 27 },
      {
        figure: unit('orcs', 'mage'),
        pose: 'cast',
        progress: 0.5,
        x: 78,
        y: 60,
        size: 29,
        facesLeft: true,
      },
      {
        figure: unit('orcs', 'warrior'),
        pose: 'run',
        progress: 0.25,
        x: 74,
        y: 96,
        size: 44,
        facesLeft: true,
      },
      { figure: unit('humans', 'warrior'), pose: 'strike', progress: 0.3, x: 32, y: 97, size: 44 },
    ],
  },
  farm: {
    least: UPRIGHT,
    backdrop: country('summer', 0.42, 0.62),
    props: [
      { thing: 'apple', x: 80, y: 58, size: 24 },
      { thing: 'barn', x: 38, y: 60, size: 36 },
      { thing: 'sheep', x: 78, y: 76, size: 18, facesLeft: true },
      { thing: 'cow', x: 30, y: 84, size: 28 },
      { thing: 'sunflower', x: 90, y: 97, size: 22 },
      { thing: 'pumpkin', x: 14, y: 98, size: 15 },
      { thing: 'chicken', x: 62, y: 96, size: 18, facesLeft: true },
    ],
  },
  heroes: {
    least: UPRIGHT,
    backdrop: field('pass', 0.45),
    props: [
      { figure: WIZARD, pose: 'cast', progress: 0.5, x: 50, y: 72, size: 44 },
      { figure: RANGER, x: 76, y: 94, size: 44, facesLeft: true },
      { figure: CLERIC, pose: 'cheer', progress: 0.3, x: 26, y: 94, size: 44 },
    ],
  },
  outpost: {
    least: { width: 900, height: 170 },
    backdrop: country('autumn', 0.42, 0.8),
    props: [
      { thing: 'house', x: 7, y: 80, size: 72 },
      { thing: 'wheat', x: 16, y: 94, size: 42 },
      { thing: 'pumpkin', x: 22, y: 94, size: 36 },
      { figure: WIZARD, x: 31, y: 96, size: 88 },
      { figure: CLERIC, x: 39, y: 100, size: 88 },
      {
        figure: unit('orcs', 'warrior'),
        pose: 'run',
        progress: 0.25,
        x: 72,
        y: 100,
        size: 88,
        facesLeft: true,
      },
      { figure: unit('undead', 'warrior'), x: 82, y: 96, size: 88, facesLeft: true },
      { figure: unit('undead', 'mage'), x: 92, y: 98, size: 88, facesLeft: true },
    ],
  },
};

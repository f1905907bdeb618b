// All that can stand on a plot, as sprites about the plot's middle.
import { at } from '#shared/lists';
import { puff } from '../stage/effects';
import { easeBoth, FULL_TURN, hump, noise, times, within } from '../stage/motion';
import type { Spot, Sprite } from '../stage/sprite';
import { animal, ANIMALS, type AnimalId, type Gait } from './animals';
import { building, BUILDINGS, type BuildingId } from './buildings';
import type { Building } from './carpentry';
import { fence, hive, label, sideFence, surface, trough, type Soil, type Surface } from './ground';
import { plant, PLANTS, type CropId, type Growth } from './plants';
import type { Season } from './seasons';

/** What needs no plot of its own. */
export type StandingId = BuildingId | AnimalId;
export type ThingId = StandingId | CropId;

export interface Contents {
  thing?: ThingId;
  soil?: Soil;
  growth?: Growth;
  count?: number;
  isBusy?: boolean;
}

/** @param life how far idle motion is through its loop. `luck` tells a plot from its like. */
export interface Moment {
  season: Season;
  life: number;
  luck: number;
}

export const isCrop = (id: string): id is CropId => id in PLANTS;
export const isAnimal = (id: string): id is AnimalId => id in ANIMALS;

export function groundOf({ thing, soil = 'meadow', growth }: Contents, season: Season): Sprite {
  let kind: Surface = 'grass';
  if (growth === 'burnt') kind = 'ashes';
  else if (!thing) kind = 'bare';
  else if (isCrop(thing)) kind = 'bed';
  else if (thing === 'carp') kind = 'pond';
  else if (isAnimal(thing) && thing !== 'bees') kind = 'pen';
  return { drawing: surface(kind, soil, season), x: 0, y: 0 };
}

/** What stands on the ground, the furthest first. */
export function standingOn(contents: Contents, moment: Moment): Sprite[] {
  const { thing } = contents;
  if (!thing) return [];
  if (isCrop(thing)) return bed(thing, contents, moment);
  if (isAnimal(thing)) return pen(thing, contents.count, moment);
  return standing(thing, { x: 0, y: 34 }, moment, contents.isBusy, 0.98);
}

/** One building or animal, with its feet on a spot. */
export function standing(
  id: StandingId,
  spot: Spot,
  moment: Moment,
  isBusy = false,
  size = 1,
): Sprite[] {
  if (isAnimal(id)) return [{ ...ambling(id, spot, moment, 0), size: 1.3 * size }];
  const body = { drawing: building(id, moment.season === 'winter'), ...spot, size };
  const { flue }: Building = BUILDINGS[id];
  if (!flue || !isBusy) return [body];
  const smoke = times(3, (index) => {
    const age = (2 * moment.life + (index + 0.5) / 3) % 1;
    const [x, y] = [
      spot.x + flue[0] * size + 10 * age * age,
      spot.y + flue[1] * size - 4 - 24 * age,
    ];
    return {
      drawing: puff('#fff'),
      x,
      y,
      size: 0.55,
      grow: 0.5 + 0.6 * age,
      alpha: Math.min(0.9, 1.4 * hump(age)),
    };
  });
  return [body, ...smoke];
}

function bed(id: CropId, { growth = 'ripe', count }: Contents, { life, luck }: Moment): Sprite[] {
  const { rows, fruit } = PLANTS[id];
  // Each variant costs a bitmap, so only what differs from row to row has them.
  const varies = growth === 'burnt' || (id === 'tulip' && growth === 'ripe');
  const sways = growth === 'ripe' || growth === 'growing';
  const [top, depth] = rows.length > 2 ? [-14, 48] : [-4, 36];
  const plants = rows.flatMap((across, row) =>
    times(across, (index): Sprite => {
      const x = (index - (across - 1) / 2) * Math.min(112 / Math.max(...rows), 64);
      // A gust crosses each bed once in the loop. The rest of the time there is nothing to repaint.
      const gust = hump(within(life, 0.7 * luck + 0.03 * index, 0.7 * luck + 0.03 * index + 0.15));
      const drawing = plant(id, growth, varies ? row : 0);
      return {
        drawing,
        x,
        y: top + (depth * row) / (rows.length - 1),
        turn: sways ? 0.1 * gust : 0,
      };
    }),
  );
  const isYoung = growth === 'sown' || growth === 'sprout';
  return [
    ...plants.slice(0, count),
    ...(isYoung ? [{ drawing: label(fruit), x: -42, y: -8 }] : []),
  ];
}

/** Where each of a herd stands, by the herd's size. */
const STANDS: [number, number][][] = [
  [[0, 20]],
  [
    [-26, 6],
    [27, 31],
  ],
  [
    [0, -8],
    [-35, 24],
    [34, 31],
  ],
];

function pen(id: AnimalId, count: number | undefined, moment: Moment): Sprite[] {
  const { herd } = ANIMALS[id];
  const stands = at(STANDS, Math.max(1, Math.min(count ?? herd, herd)) - 1);
  if (id === 'bees') return apiary(stands, moment);
  const animals = stands.map(([x, y], index) => ambling(id, { x, y }, moment, index));
  if (id === 'carp')
    return animals.map((fish) => ({ ...fish, x: fish.x * 0.65, y: fish.y * 0.75 + 3, size: 0.85 }));
  const isSnowy = moment.season === 'winter';
  return [
    ...[-58, 58].map((x) => ({ drawing: sideFence(isSnowy), x, y: 0 })),
    { drawing: fence(isSnowy), x: 0, y: -36 },
    { drawing: trough(), x: 38, y: -18 },
    ...animals,
    { drawing: fence(isSnowy), x: 0, y: 42 },
  ];
}

function apiary(stands: [number, number][], { life, luck }: Moment): Sprite[] {
  const bees = stands.map(([x, y], index) => {
    const angle = (life + luck + index / 3) * FULL_TURN;
    const drawing = animal(
      'bees',
      Math.round(life * 48) % 2 ? 'left' : 'stand',
      Math.sin(angle) < 0 ? 1 : -1,
    );
    return { drawing, x: x + 20 * Math.cos(angle), y: y - 16 + 6 * Math.sin(2 * angle), size: 0.6 };
  });
  return [...stands.map(([x, y]) => ({ drawing: hive(), x, y: y + 4, size: 1.1 })), ...bees];
}

/** In each loop an animal walks a little way, grazes, and walks back. */
function ambling(id: AnimalId, { x, y }: Spot, { life, luck }: Moment, index: number): Sprite {
  const own = noise(luck * 100, index);
  const time = (life + own) % 1;
  const [out, back] = [within(time, 0, 0.2), within(time, 0.55, 0.75)];
  const way = x > 0 ? -1 : 1;
  let gait: Gait = time > 0.3 && time < 0.45 ? 'graze' : 'stand';
  if (out % 1 > 0 || back % 1 > 0) gait = Math.floor(time * 24) % 2 ? 'left' : 'right';
  return {
    drawing: animal(id, gait, time < 0.55 ? way : -way),
    x: x + way * (12 * (easeBoth(out) - easeBoth(back)) - 7),
    y,
  };
}

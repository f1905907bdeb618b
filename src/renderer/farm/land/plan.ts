// Lays the farm out as tiles. A tile stands for more land as the farm grows, so it stays legible.
import type { ProducerId } from '#shared/farm/catalog';
import type { OfferView } from '#shared/farm/views';
import { sum } from '#shared/lists';

const SCALES = [1, 2, 3, 5, 8, 12, 20];
const MOST_TILES = 100;
/** Fields run along bands this many tiles tall, which keeps each in one compact piece. */
const BAND = 2;

export type Holding = Pick<OfferView, 'id' | 'kind' | 'owned' | 'land'>;

export interface Tile {
  x: number;
  y: number;
  /** How many animals or crops stand on it. */
  count: number;
}

/** All of one kind's tiles or, with no holding, the free land. */
export interface Field {
  key: ProducerId | 'free';
  holding?: Holding;
  tiles: Tile[];
  /** An SVG path along the field's edge. */
  fence: string;
}

export interface Plan {
  /** Units of land to a tile. */
  scale: number;
  columns: number;
  rows: number;
  fields: Field[];
}

/** @param aspect the width of the space to fill, divided by its height */
export function planLand(offers: Holding[], freeLand: number, aspect: number): Plan {
  const holdings = offers.filter(({ owned }) => owned > 0);
  const areas = [...holdings.map(({ land }) => land), freeLand];
  const scale = SCALES.find((units) => sum(areas) / units <= MOST_TILES) ?? Math.max(...SCALES);
  const sizes = areas.map((area) => Math.ceil(area / scale));
  const { columns, rows } = gridFor(sum(sizes), aspect);

  const places = winding(columns, rows);
  const fields = sizes.map((size, index): Field => {
    const holding = holdings[index];
    const upTo = (tile: number): number => Math.ceil(((holding?.owned ?? 0) * tile) / size);
    const tiles = places
      .splice(0, size)
      .map((place, n) => ({ ...place, count: upTo(n + 1) - upTo(n) }));
    return { key: holding?.id ?? 'free', holding, tiles, fence: outline(tiles) };
  });
  return { scale, columns, rows, fields };
}

/** The grid whose tiles come out largest. */
function gridFor(tiles: number, aspect: number): { columns: number; rows: number } {
  const grids = Array.from({ length: tiles }, (_, index) => ({
    rows: index + 1,
    columns: Math.ceil(tiles / (index + 1)),
  }));
  const side = ({ columns, rows }: { columns: number; rows: number }): number =>
    Math.min(aspect / columns, 1 / rows);
  return grids.reduce((best, grid) => (side(grid) > side(best) ? grid : best));
}

/** Every place of the grid, each next to the one before, to and fro along the bands. */
function winding(columns: number, rows: number): { x: number; y: number }[] {
  const places = [];
  for (let top = 0; top < rows; top += BAND) {
    const height = Math.min(BAND, rows - top);
    for (let step = 0; step < columns; step++) {
      const x = (top / BAND) % 2 === 0 ? step : columns - 1 - step;
      for (let down = 0; down < height; down++) {
        places.push({ x, y: top + (step % 2 === 0 ? down : height - 1 - down) });
      }
    }
  }
  return places;
}

function outline(tiles: Tile[]): string {
  const own = new Set(tiles.map(({ x, y }) => `${x} ${y}`));
  const edge = (x: number, y: number, path: string): string => (own.has(`${x} ${y}`) ? '' : path);
  return tiles
    .flatMap(({ x, y }) => [
      edge(x, y - 1, `M${x} ${y}h1`),
      edge(x, y + 1, `M${x} ${y + 1}h1`),
      edge(x - 1, y, `M${x} ${y}v1`),
      edge(x + 1, y, `M${x + 1} ${y}v1`),
    ])
    .join('');
}

// Where everything is. The land is measured from the middle of plot (0, 0); the view, from its corner.
import type { Country } from '../../art/farm/country';
import { CELL } from '../../art/farm/ground';
import type { Box } from '../../art/geometry';
import type { Spot, Sprite } from '../../art/stage/sprite';
import type { Size } from '../../art/stage/useStage';
import type { Farmstead, Plot } from './state';

const STALL = { width: 120, height: 96 };
/** From the middle of the top row up to the road, and to the feet of the yard's buildings. */
const [ROAD, YARD] = [62, 84];
/** A crowded yard has this many in front, and the rest behind. */
const FRONT_ROW = 8;
const BACK_ROW_RISE = 84;
const SKY = 122;
const MARGIN = 12;
const CLOSEST = 1.3;

export const middleOf = ({ x, y }: Pick<Plot, 'x' | 'y'>): Spot => ({
  x: x * CELL.width,
  y: y * CELL.height,
});

export class Layout {
  readonly country: Country;
  /** Where the land's origin is in the view. */
  readonly origin: Spot;
  /** Where each of the yard's things stands on the land. */
  readonly stalls: Spot[];
  readonly #boxes = new Map<string, Box>();

  constructor(
    { plots, yard }: Pick<Farmstead, 'plots' | 'yard'>,
    { width, height }: Size,
    headroom = 0,
  ) {
    const [left, right] = extent(plots.map((plot) => middleOf(plot).x));
    const [top, bottom] = extent(plots.map((plot) => middleOf(plot).y));
    const fit = (front: number): { front: number; rise: number; tall: number; zoom: number } => {
      const rise = yard.length > front ? BACK_ROW_RISE : 0;
      const wide =
        Math.max(right - left + CELL.width, 2 * Math.ceil(front / 2) * STALL.width) + 2 * MARGIN;
      const tall = SKY + rise + YARD + bottom - top + CELL.height / 2 + MARGIN;
      const zoom = Math.min(CLOSEST, width / wide, (height - headroom) / tall);
      return { front, rise, tall, zoom };
    };
    const [oneRow, twoRows] = [fit(yard.length), fit(FRONT_ROW)];
    const { front, rise, tall, zoom } = twoRows.zoom > oneRow.zoom ? twoRows : oneRow;

    const middle = (left + right) / 2;
    const spare = height - tall * zoom;
    this.origin = {
      x: width / 2 - middle * zoom,
      y: Math.max(headroom, spare * 0.55) + (SKY + rise + YARD - top) * zoom,
    };
    const down = (y: number): number => this.origin.y + y * zoom;
    this.country = {
      width,
      height,
      zoom,
      road: down(top - ROAD),
      horizon: down(top - YARD - rise - 34),
    };
    this.stalls = yard.map((_, index) =>
      index < front
        ? { x: middle + (outwards(index) - 0.5) * STALL.width, y: top - YARD }
        : { x: middle + outwards(index - front) * STALL.width, y: top - YARD - rise },
    );

    for (const plot of plots) this.#keep(plot.id, middleOf(plot), CELL);
    this.stalls.forEach(({ x, y }, index) =>
      this.#keep(yard[index]?.id ?? '', { x, y: y + 8 - STALL.height / 2 }, STALL),
    );
  }

  isLike(other: Layout): boolean {
    const gist = (layout: Layout): string =>
      JSON.stringify([layout.origin, layout.country, layout.stalls, [...layout.#boxes.keys()]]);
    return gist(this) === gist(other);
  }

  /** A place's rectangle in the view. */
  boxOf(id: string): Box | undefined {
    return this.#boxes.get(id);
  }

  centreOf(id: string): Spot | undefined {
    const box = this.boxOf(id);
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** A sprite that is placed about a spot of the land, as the view has it. */
  seen(sprite: Sprite, { x, y }: Spot = { x: 0, y: 0 }): Sprite {
    const { zoom } = this.country;
    return {
      drawing: sprite.drawing,
      x: this.origin.x + (x + sprite.x) * zoom,
      y: this.origin.y + (y + sprite.y) * zoom,
      size: (sprite.size ?? 1) * zoom,
      grow: sprite.grow,
      turn: sprite.turn,
      alpha: sprite.alpha,
    };
  }

  /** If the view has drawn back since an earlier one, the CSS transform that makes it look as it did. */
  transformTo({ origin, country }: Layout): string | undefined {
    const { width, height, zoom } = this.country;
    if (country.width !== width || country.height !== height || country.zoom <= zoom)
      return undefined;
    const scale = country.zoom / zoom;
    const [x, y] = [origin.x - scale * this.origin.x, origin.y - scale * this.origin.y];
    return `translate(${(100 * x) / width}%, ${(100 * y) / height}%) scale(${scale})`;
  }

  /** The nearest place in a direction, with those straight ahead preferred. */
  beside(id: string, [right, down]: readonly [number, number]): string | undefined {
    const from = this.centreOf(id);
    if (!from) return undefined;
    const ways = [...this.#boxes.keys()].flatMap((other) => {
      const { x, y } = this.centreOf(other) ?? from;
      const ahead = (x - from.x) * right + (y - from.y) * down;
      const aside = Math.abs((x - from.x) * down + (y - from.y) * right);
      // Sideways, the arrows stay in their row.
      return ahead > 1 && (down !== 0 || aside < 1) ? [{ other, cost: ahead + 1.5 * aside }] : [];
    });
    return ways.sort((a, b) => a.cost - b.cost)[0]?.other;
  }

  #keep(id: string, centre: Spot, size: Size): void {
    const { zoom } = this.country;
    const [x, y] = [centre.x - size.width / 2, centre.y - size.height / 2];
    this.#boxes.set(id, {
      x: this.origin.x + x * zoom,
      y: this.origin.y + y * zoom,
      width: size.width * zoom,
      height: size.height * zoom,
    });
  }
}

/** 0, 1, −1, 2, −2 and so on. */
const outwards = (index: number): number => (index % 2 ? (index + 1) / 2 : -index / 2);

const extent = (values: number[]): [number, number] =>
  values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];

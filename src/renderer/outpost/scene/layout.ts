// Where everything is, in the drawings' units.
import { at } from '#shared/lists';
import { columnOf, laneOf, type Place } from '#shared/outpost/raid/board';
import type { FieldRef } from '#shared/outpost/raid/views';
import { CELL } from '../../art/farm/ground';
import type { Box } from '../../art/geometry';
import type { Spot } from '../../art/stage/sprite';
import type { Size } from '../../art/stage/useStage';

/** The least of the land that is shown. */
export const LEAST: Size = { width: 1300, height: 690 };
export const FIGURE_SIZE = 1.12;
export const BED_SIZE = 0.9;

/** Across the least width. */
const COLUMNS = [448, 612, 880, 1066];
const [FIRST_BED, WAITING] = [288, 1226];
const PLACE = { width: 156, above: 132, below: 38 };

export class Layout {
  readonly width: number;
  readonly height: number;
  readonly horizon: number;
  /** From one lane to the next. */
  readonly pitch: number;

  constructor({ width, height }: Size) {
    const spare = height - LEAST.height;
    this.width = width;
    this.height = height;
    this.horizon = 136 + 0.4 * spare;
    this.pitch = 176 + 0.17 * spare;
  }

  /** Where feet stand in a lane. */
  laneY(lane: number): number {
    return this.horizon - 24 + (lane + 1) * this.pitch;
  }

  spotOf(place: Place): Spot {
    return { x: this.#across(at(COLUMNS, columnOf(place))), y: this.laneY(laneOf(place)) };
  }

  bedOf({ lane, field }: FieldRef): Spot {
    const x = this.#across(FIRST_BED) - field * (CELL.width - 10) * BED_SIZE;
    return { x, y: this.laneY(lane) - 18 };
  }

  /** Where the next round's raiders wait. */
  waitingAt(lane: number): Spot {
    return { x: this.#across(WAITING), y: this.laneY(lane) };
  }

  yardAt(index: number): Spot {
    return { x: this.#across(64) + 112 * index, y: this.horizon + 50 - 10 * (index % 2) };
  }

  placeBox(place: Place): Box {
    return boxOver(this.spotOf(place));
  }

  waitingBox(lane: number): Box {
    const box = boxOver(this.waitingAt(lane));
    return { ...box, width: Math.min(box.width, this.width - box.x) };
  }

  bedBox(bed: FieldRef): Box {
    const { x, y } = this.bedOf(bed);
    const [width, height] = [(CELL.width - 10) * BED_SIZE, CELL.height * BED_SIZE];
    return { x: x - width / 2, y: y - height / 2, width, height };
  }

  #across(x: number): number {
    return (x * this.width) / LEAST.width;
  }
}

function boxOver({ x, y }: Spot): Box {
  const { width, above, below } = PLACE;
  return { x: x - width / 2, y: y - above, width, height: above + below };
}

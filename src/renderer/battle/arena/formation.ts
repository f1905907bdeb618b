import { SIDES, type Side } from '#shared/battle/races';
import type { UnitView } from '#shared/battle/views';

/** The centre of a place on the field, in percent of the field's width and height. */
export interface Spot {
  x: number;
  y: number;
}

export interface Formation {
  cell: { width: number; height: number };
  /** Each unit's place in the ranks, and where it stands now. */
  homes: Map<string, Spot>;
  spots: Map<string, Spot>;
  /** The middle of each side's privileged ground, which lies in front of its ranks. */
  daisX: Record<Side, number>;
}

const HALF_WIDTH = 48;
const MIN_ROWS = 4;

/** Draws both squads up in columns, warriors in front, with cells small enough for the larger. */
export function formationOf(units: UnitView[]): Formation {
  const squads = SIDES.map((side) => units.filter((unit) => unit.side === side));
  const largest = Math.max(...squads.map(({ length }) => length));
  const rows = Math.max(MIN_ROWS, Math.ceil(Math.sqrt(largest * 1.3)));
  const columns = Math.max(2, Math.ceil(largest / rows));
  const cell = { width: HALF_WIDTH / (columns + 1), height: 100 / rows };
  const xOf = (side: Side, column: number): number => {
    const fromEdge = HALF_WIDTH - (column + 0.5) * cell.width;
    return side === 'light' ? fromEdge : 100 - fromEdge;
  };
  const yOf = (row: number, of: number): number =>
    50 + (row - (of - 1) / 2) * Math.min(cell.height, (100 - cell.height) / Math.max(1, of - 1));

  const homes = new Map<string, Spot>();
  const onDais = new Map<string, Spot>();
  for (const squad of squads) {
    for (let column = 0; column * rows < squad.length; column++) {
      const end = squad.length - column * rows;
      const file = squad.slice(Math.max(0, end - rows), end);
      file.forEach(({ id, side }, row) => {
        homes.set(id, { x: xOf(side, column + 1), y: yOf(row, file.length) });
      });
    }
    const privileged = squad.filter((unit) => unit.privileged);
    privileged.forEach(({ id, side }, row) => {
      onDais.set(id, { x: xOf(side, 0), y: yOf(row, privileged.length) });
    });
  }
  const daisX = { light: xOf('light', 0), dark: xOf('dark', 0) };
  return { cell, homes, spots: new Map([...homes, ...onDais]), daisX };
}

/** A spot as the custom properties that the field's styles place things by. */
export function placed(spot: Spot | undefined): Record<string, number | undefined> {
  return { '--x': spot?.x, '--y': spot?.y };
}

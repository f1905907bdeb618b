// Sharing text out among columns. Chromium could break the pages itself, but could not then say
// where it had, and a sheet needs that for its type size, its page numbers and its ruled lines.

export interface Measured {
  height: number;
  /** A heading, which must not end a column. */
  leads?: boolean;
}

/** Fills column after column, in order. One that is too short for the next piece stays empty. */
export function fillColumns<Piece extends Measured>(
  pieces: readonly Piece[],
  first: readonly number[],
  later: number,
): Piece[][] {
  const columns: Piece[][] = [[]];
  let room = first[0] ?? later;
  let run: Piece[] = [];
  for (const [index, piece] of pieces.entries()) {
    run.push(piece);
    if (piece.leads && index < pieces.length - 1) continue;
    const height = heightOf(run);
    while (height > room && (room < later || columns.length <= first.length)) {
      room = first[columns.length] ?? later;
      columns.push([]);
    }
    columns.at(-1)?.push(...run);
    room -= height;
    run = [];
  }
  return columns;
}

export function heightOf(pieces: readonly Measured[]): number {
  return pieces.reduce((total, { height }) => total + height, 0);
}

/** In characters: few enough to fit any column or card. */
const LONGEST_PARAGRAPH = 700;
const PARAGRAPH = new RegExp(
  `\\S.{0,${LONGEST_PARAGRAPH}}(?!\\S)|\\S{1,${LONGEST_PARAGRAPH}}`,
  'gu',
);

/** A text's lines, the overlong ones broken between words. */
export function paragraphsOf(text: string): string[] {
  return text.match(PARAGRAPH) ?? [];
}

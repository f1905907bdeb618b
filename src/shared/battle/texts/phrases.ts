import type { Texts } from '../../texts/index';
import { FIGURES, type Edits } from '../figures';

/** One line for each of `figures` that is edited: "Elf warrior, sword: 19". */
export function editLines({ battle, format }: Texts, edits: Edits, figures = FIGURES): string[] {
  return figures.flatMap((figure) => {
    const value = edits[figure.id];
    return value === undefined ? [] : `${battle.figure(figure)}: ${format.number(value)}`;
  });
}

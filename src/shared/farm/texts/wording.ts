import type { CropId } from '../catalog';
import type { ActionId, Command } from '../commands';
import { plotList } from '../grid';
import type { Move } from '../play';

/** How one language speaks of something that can be typed in the terminal. */
export interface Verb {
  /** What may be typed in place of its English word. */
  word?: string;
  /** Its line in the menu and the help. */
  title: string;
}

/** `say` names one use of the command: on a button, in advice, or once it is done. */
export type CommandWording = {
  [Type in ActionId]: Verb & { say(command: Command<Type>, move: Move): string };
};

/** "tulip (C1, D1), carrot (E2)". */
export function cropsByKind(
  names: Record<CropId, string>,
  crops: { plot: number; id: CropId }[],
): string {
  const kinds = [...new Set(crops.map(({ id }) => id))];
  const plotsOf = (kind: CropId): number[] =>
    crops.filter(({ id }) => id === kind).map(({ plot }) => plot);
  return kinds.map((id) => `${names[id].toLowerCase()} (${plotList(plotsOf(id))})`).join(', ');
}

export function moveIn(wording: CommandWording): (move: Move) => string {
  const say = <Type extends ActionId>(type: Type, command: Command<Type>, move: Move): string =>
    wording[type].say(command, move);
  return (move) => say(move.command.type, move.command, move);
}

import { shallowRef } from 'vue';
import type { Test } from '#shared/heroes/character/sheet';
import type { Term } from '#shared/heroes/character/terms';

/** A dialog that changes a part of the selected character. */
export type Dialog =
  | { kind: 'origin' | 'scores' | 'level' | 'levelUp' | 'difference' }
  | { kind: 'prepare' | 'learn' | 'catalogue' }
  | { kind: 'item' | 'ownItem' | 'ownSpell' | 'ownFeature'; id: string }
  | { kind: 'choice'; level: number; choiceKey: string }
  /** `figure` is read again after each edit, so that the dialog follows the sheet. */
  | { kind: 'figure'; figure: () => Test; owner?: Term };

export const dialog = shallowRef<Dialog>();

export function open(wanted: Dialog): void {
  dialog.value = wanted;
}

export function close(): void {
  dialog.value = undefined;
}

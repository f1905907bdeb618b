import type { heroesCalls } from '#shared/heroes/contract';
import { CANCELLED } from '#shared/result';
import type { DesktopGame } from '../games';

export async function startHeroes(): Promise<DesktopGame<typeof heroesCalls>> {
  const decline = async (): Promise<typeof CANCELLED> => CANCELLED;
  return { handlers: {}, files: { open: decline, save: decline, saveAs: decline } };
}

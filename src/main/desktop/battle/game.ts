import type { battleCalls } from '#shared/battle/contract';
import { CANCELLED } from '#shared/result';
import type { DesktopGame } from '../games';

export async function startBattle(): Promise<DesktopGame<typeof battleCalls>> {
  const decline = async (): Promise<typeof CANCELLED> => CANCELLED;
  return { handlers: {}, files: { open: decline, save: decline, saveAs: decline } };
}

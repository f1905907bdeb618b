import type { farmCalls } from '#shared/farm/contract';
import { CANCELLED } from '#shared/result';
import type { DesktopGame } from '../games';

export async function startFarm(): Promise<DesktopGame<typeof farmCalls>> {
  const decline = async (): Promise<typeof CANCELLED> => CANCELLED;
  return { handlers: {}, files: { open: decline, save: decline, saveAs: decline } };
}

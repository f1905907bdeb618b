import type { Game } from '#shared/games';
import type { Hero, Roster } from '#shared/heroes/hero';
import { ok, type Result } from '#shared/result';
import { loadTexts } from '#shared/texts/index';
import type { DesktopGame } from './desktopGame';
import { documents } from './document';
import { addForms } from './forms';

// Loaded when first shown, so that launching pays for one game and not for all.
const STARTERS: Record<Game, () => Promise<DesktopGame>> = {
  battle: async () => (await import('./battle/game')).startBattle(),
  farm: async () => (await import('./farm/game')).startFarm(),
  heroes: async () => (await import('./heroes/game')).startHeroes(),
  outpost: async () => (await import('./outpost/game')).startOutpost({ list: roster, add: adopt }),
};

async function roster(): Promise<readonly Hero[]> {
  await running('heroes');
  return (documents.get('heroes')?.value as Roster).heroes;
}

async function adopt(heroes: Hero[]): Promise<Result> {
  return (await running('heroes')).adopt?.(heroes) ?? ok();
}

const starting = new Map<Game, Promise<DesktopGame>>();

/** The games that have started. */
export const started = new Set<DesktopGame>();

export function running(game: Game): Promise<DesktopGame> {
  const start = starting.get(game) ?? startGame(game);
  starting.set(game, start);
  return start;
}

async function startGame(game: Game): Promise<DesktopGame> {
  await loadTexts(game);
  const ready = await STARTERS[game]();
  started.add(ready);
  addForms(ready.forms);
  return ready;
}

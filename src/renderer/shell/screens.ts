import { shallowRef, watch, type Component } from 'vue';
import type { Game } from '#shared/games';
import { loadTexts } from '#shared/texts/index';
import { useView } from '../common/bridge';

// Loaded when first shown, so that launching pays for one game and not for all.
const SCREENS: Record<Game, () => Promise<{ default: Component }>> = {
  battle: () => import('../battle/BattleScreen.vue'),
  farm: () => import('../farm/FarmScreen.vue'),
  heroes: () => import('../heroes/HeroesScreen.vue'),
  outpost: () => import('../outpost/OutpostScreen.vue'),
};

const shell = useView('shell');

/** The game on screen. The last one stays until the next has loaded, so that nothing flashes. */
export const screen = shallowRef<{ game: Game; component: Component }>();

async function show(game: Game): Promise<void> {
  const [loaded] = await Promise.all([SCREENS[game](), loadTexts(game)]);
  if (game === shell.value.game) screen.value = { game, component: loaded.default };
}

/** Resolves when the first game can be drawn. */
export function followShownGame(): Promise<void> {
  watch(() => shell.value.game, show);
  return show(shell.value.game);
}

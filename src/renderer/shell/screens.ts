import { computed, shallowRef, watch, type Component } from 'vue';
import type { Game } from '#shared/games';
import { loadTexts } from '#shared/texts/index';
import { useView } from '../common/bridge';

type Loader = () => Promise<{ default: Component }>;

const frontDoor: Loader = () => import('./door/FrontDoor.vue');

// Loaded when first shown, so that launching pays for one game and not for all.
const SCREENS: Record<Game, Loader> = {
  battle: () => import('../battle/BattleScreen.vue'),
  farm: () => import('../farm/FarmScreen.vue'),
  heroes: () => import('../heroes/HeroesScreen.vue'),
  // Its heroes bring their dice and their sheets.
  outpost: async () =>
    (await Promise.all([import('../outpost/OutpostScreen.vue'), loadTexts('heroes')]))[0],
};

const shell = useView('shell');

/** The game on screen. The last one stays until the next has loaded, so that nothing flashes. */
export const screen = shallowRef<{ game: Game; component: Component }>();

const wanted = computed(() => (shell.value.atDoor ? frontDoor : SCREENS[shell.value.game]));

async function show(load: Loader): Promise<void> {
  const { game } = shell.value;
  const [loaded] = await Promise.all([load(), loadTexts(game)]);
  if (load === wanted.value) screen.value = { game, component: loaded.default };
}

/** Resolves when the first screen can be drawn. */
export function followShownGame(): Promise<void> {
  watch(wanted, show);
  return show(wanted.value);
}

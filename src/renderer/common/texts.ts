import { computed } from 'vue';
import { ownerOf } from '#shared/games';
import type { Result } from '#shared/result';
import { loadTexts, TEXTS } from '#shared/texts/index';
import { useView } from './bridge';

const shell = useView('shell');

/** The texts in the player's language: `t.farm.…` in a template, `t.value.farm.…` in a script. */
export const t = computed(() => TEXTS[shell.value.language]);

/** Opening a file can be refused by a game that has not been shown yet. */
export async function loadWording(result: Result<unknown>): Promise<void> {
  const game = result.ok ? undefined : ownerOf(result.refusal.code);
  if (game) await loadTexts(game);
}

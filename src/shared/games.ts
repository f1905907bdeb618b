export const GAMES = ['battle', 'farm', 'heroes', 'outpost'] as const;
export type Game = (typeof GAMES)[number];

/** The game that a call or a refusal belongs to, by the start of its name. */
export function ownerOf(name: string): Game | undefined {
  return GAMES.find((game) => name.startsWith(`${game}.`));
}

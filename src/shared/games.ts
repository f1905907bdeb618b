export const GAMES = ['battle', 'farm', 'heroes'] as const;
export type Game = (typeof GAMES)[number];

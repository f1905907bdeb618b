import type { heroesEn } from './en';

export const heroesRu: typeof heroesEn = { refusals: {}, help: { rules: [], shortcuts: [] } };

import type { battleEn } from './en';

export const battleRu: typeof battleEn = { refusals: {}, help: { rules: [], shortcuts: [] } };

import type { farmEn } from './en';

export const farmRu: typeof farmEn = { refusals: {}, help: { rules: [], shortcuts: [] } };

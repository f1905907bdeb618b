import type { windowEn } from './window.en';

export const windowRu: typeof windowEn = {};

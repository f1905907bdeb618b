// prettier-ignore
export const ALIGNMENTS = [
  'lawful-good',    'neutral-good', 'chaotic-good',
  'lawful-neutral', 'neutral',      'chaotic-neutral',
  'lawful-evil',    'neutral-evil', 'chaotic-evil',
] as const;

export type Alignment = (typeof ALIGNMENTS)[number];

// Everything but weapons and armour that a hero can be proficient with.
import type { ItemRow } from './item';

export interface ToolRow extends ItemRow {
  group: 'artisans-tools' | 'gaming-sets' | 'musical-instruments' | 'other-tools';
}

// prettier-ignore
export const TOOLS = {
  'alchemists-supplies':    { cost: 5000, weight:  8, group: 'artisans-tools' },
  'brewers-supplies':       { cost: 2000, weight:  9, group: 'artisans-tools' },
  'calligraphers-supplies': { cost: 1000, weight:  5, group: 'artisans-tools' },
  'carpenters-tools':       { cost:  800, weight:  6, group: 'artisans-tools' },
  'cartographers-tools':    { cost: 1500, weight:  6, group: 'artisans-tools' },
  'cobblers-tools':         { cost:  500, weight:  5, group: 'artisans-tools' },
  'cooks-utensils':         { cost:  100, weight:  8, group: 'artisans-tools' },
  'glassblowers-tools':     { cost: 3000, weight:  5, group: 'artisans-tools' },
  'jewelers-tools':         { cost: 2500, weight:  2, group: 'artisans-tools' },
  'leatherworkers-tools':   { cost:  500, weight:  5, group: 'artisans-tools' },
  'masons-tools':           { cost: 1000, weight:  8, group: 'artisans-tools' },
  'painters-supplies':      { cost: 1000, weight:  5, group: 'artisans-tools' },
  'potters-tools':          { cost: 1000, weight:  3, group: 'artisans-tools' },
  'smiths-tools':           { cost: 2000, weight:  8, group: 'artisans-tools' },
  'tinkers-tools':          { cost: 5000, weight: 10, group: 'artisans-tools' },
  'weavers-tools':          { cost:  100, weight:  5, group: 'artisans-tools' },
  'woodcarvers-tools':      { cost:  100, weight:  5, group: 'artisans-tools' },
  'dice-set':               { cost:   10, weight:  0, group: 'gaming-sets' },
  'playing-card-set':       { cost:   50, weight:  0, group: 'gaming-sets' },
  bagpipes:                 { cost: 3000, weight:  6, group: 'musical-instruments' },
  drum:                     { cost:  600, weight:  3, group: 'musical-instruments' },
  dulcimer:                 { cost: 2500, weight: 10, group: 'musical-instruments' },
  flute:                    { cost:  200, weight:  1, group: 'musical-instruments' },
  lute:                     { cost: 3500, weight:  2, group: 'musical-instruments' },
  lyre:                     { cost: 3000, weight:  2, group: 'musical-instruments' },
  horn:                     { cost:  300, weight:  2, group: 'musical-instruments' },
  'pan-flute':              { cost: 1200, weight:  2, group: 'musical-instruments' },
  shawm:                    { cost:  200, weight:  1, group: 'musical-instruments' },
  viol:                     { cost: 3000, weight:  1, group: 'musical-instruments' },
  'navigators-tools':       { cost: 2500, weight:  2, group: 'other-tools' },
  'thieves-tools':          { cost: 2500, weight:  1, group: 'other-tools' },
  'disguise-kit':           { cost: 2500, weight:  3, group: 'other-tools' },
  'forgery-kit':            { cost: 1500, weight:  5, group: 'other-tools' },
  'herbalism-kit':          { cost:  500, weight:  3, group: 'other-tools' },
  'poisoners-kit':          { cost: 5000, weight:  2, group: 'other-tools' },
} as const satisfies Record<string, ToolRow>;

export type ToolId = keyof typeof TOOLS;

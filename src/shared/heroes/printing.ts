import type { Language } from '../language';
import type { FullSheet } from './character/sheet';
import type { Sheet } from './views';

export const PAPERS = ['A4', 'Letter'] as const;
export type Paper = (typeof PAPERS)[number];

/** Each hero's sheet, a card for each spell, or the whole party on the game master's one page. */
export const PRINTOUTS = ['sheets', 'cards', 'party'] as const;
export type Printout = (typeof PRINTOUTS)[number];

export interface PrintedHero {
  sheet: Sheet;
  /** Of a complete character. */
  full?: FullSheet;
}

/** What the page behind a PDF is given to draw. */
export interface PrintJob {
  language: Language;
  paper: Paper;
  printout: Printout;
  heroes: PrintedHero[];
}

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE'];

/** The paper in the printers of a country, which is given as in `DE`. */
export const paperIn = (country: string): Paper =>
  LETTER_COUNTRIES.includes(country) ? 'Letter' : 'A4';

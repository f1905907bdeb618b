import type { Texts } from '#shared/texts/index';
import type { PictureId } from '../art/farm/pictures';

export type FarmTexts = Texts['farm'];
export type Tone = 'good' | 'bad';

/** One sentence about a thing or a plot, with a picture to find it by. */
export interface Fact {
  picture: PictureId;
  text: string;
  tone?: Tone;
}

export const fact = (picture: PictureId, text: string, tone?: Tone): Fact => ({
  picture,
  text,
  tone,
});

/** Leaves out the facts whose conditions failed. */
export const those = (...facts: (Fact | false | 0 | undefined)[]): Fact[] =>
  facts.filter((each) => typeof each === 'object');

export function toneOf(change: number): Tone | undefined {
  if (change === 0) return undefined;
  return change > 0 ? 'good' : 'bad';
}

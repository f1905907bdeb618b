import * as z from 'zod';
import { checkFields } from './fields';

/** The smallest game that can be saved: a count and a note. */
export const tallyFormat = {
  game: 'farm',
  version: 1,
  encode: (value) => value,
  decode: (json) =>
    checkFields(z.object({ count: z.int().min(0), note: z.string().optional() }), json),
};

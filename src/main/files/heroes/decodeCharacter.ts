import { adoptStrangers, checkBounds, strayField } from '#engines/heroes/index';
import type { Hero } from '#shared/heroes/hero';
import { ok, type Refused, type Result } from '#shared/result';
import { badField } from '../fields';
import type { StoredHero } from './schema';

/** Adds the stored character to a hero, if there is one. `index` is the place in the file. */
export function withCharacter(hero: Hero, stored: StoredHero, index: number): Result<Hero> {
  const { character, level = character?.levels.length } = stored;
  if (level === undefined) return ok(hero);
  const missing = (key: string): Refused =>
    badField(['heroes', index, key], undefined, { kind: 'missing' });
  const { race, class: classId, background } = hero;
  if (!character) return missing('character');
  if (!race || !classId) return missing(race ? 'class' : 'race');
  if (!background) return missing('background');
  if (level === 0) return missing('level');

  const path = ['heroes', index, 'character'];
  if (character.levels.length > level) {
    const fault = { kind: 'above', limit: level, of: 'length' } as const;
    return badField([...path, 'levels'], character.levels, fault);
  }
  // A level that was raised by hand has its choices open.
  const levels = Array.from({ length: level }, (_, before) => character.levels[before] ?? {});
  const written = { ...hero, race, class: classId, character: { ...character, levels } };

  const whole = strayField(written) ? adoptStrangers(written) : written;
  const stray = whole !== written && strayField(whole);
  if (stray) return badField([...path, ...stray.path], stray.found, { kind: 'invalid' });
  const bounded = checkBounds(whole.character);
  return bounded.ok ? ok(whole) : bounded;
}

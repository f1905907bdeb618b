import { ABILITIES } from '#shared/heroes/abilities';
import { RACES } from '#shared/heroes/races';
import { newHero } from '../hero';
import { must, rollOf } from '../heroes.testing';
import { seededRoll } from '../scores';
import { editCharacter } from './edits';
import { fullSheetOf } from './fold';
import { completeHero, makeCharacter } from './quickBuild';

/**
 * A quick build. Given `scores`, such as `{ dexterity: 14 }`, it has exactly those at its level, and
 * 10 in the rest: its improvements are left open.
 */
export function built({ race = 'human', level = 1, seed = 'test', scores, ...rest }) {
  if (!scores) return makeCharacter(seededRoll(seed, '4d6'), { race, level, ...rest });
  const bases = ABILITIES.map((id) => (scores[id] ?? 10) - (RACES[race].bonuses[id] ?? 0));
  const hero = completeHero(newHero(rollOf(bases), { race, ...rest }, seed), level);
  const improvements = hero.character.levels.flatMap(({ picks }, before) =>
    picks?.scores ? { kind: 'pick', level: before + 1, key: 'scores', picks: [] } : [],
  );
  return edited(hero, ...improvements);
}

export const edited = (hero, ...edits) =>
  edits.reduce((last, edit) => must(editCharacter(last, edit)), hero);

/** With these items worn and held, such as `{ armor: 'plate-armor' }`, and the other places empty. */
export const wearing = (hero, worn) =>
  edited(
    hero,
    ...Object.values(worn).map((id) => ({ kind: 'item', id, count: 2 })),
    ...['armor', 'shield', 'mainHand', 'offHand'].map((place) => ({
      kind: 'wear',
      place,
      id: worn[place],
    })),
  );

export const sheetAfter = (hero, ...edits) => fullSheetOf(edited(hero, ...edits));

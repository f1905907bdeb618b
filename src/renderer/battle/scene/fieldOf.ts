import type { RungId } from '#shared/battle/ladder';
import { otherSide, type Race } from '#shared/battle/races';
import type { ArenaView } from '#shared/battle/views';
import type { FieldId } from '../../art/fields/fields';
import { pickerFor } from '../../art/variety';

/** Where each enemy is met. */
const HAUNTS: Record<Race, FieldId[]> = {
  elves: ['forest', 'meadow'],
  humans: ['meadow', 'pass'],
  orcs: ['camp', 'meadow', 'forest'],
  undead: ['graveyard', 'pass'],
};

/** The set battles whose stories name a place. */
const SET_PLACES: Partial<Record<RungId, FieldId>> = {
  graveyard: 'graveyard',
  raid: 'forest',
  warband: 'camp',
  siege: 'meadow',
  lastStand: 'pass',
};

/** A battle is fought on its enemy's ground; to one who only watches, that is the dark side's. */
export function fieldOf({ seed, setup, command, rung }: ArenaView): FieldId {
  const enemy = setup[otherSide(command?.side ?? 'light')];
  return (rung && SET_PLACES[rung]) ?? pickerFor(seed)('field', HAUNTS[enemy]);
}

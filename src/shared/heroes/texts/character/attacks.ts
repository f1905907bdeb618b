import type { Attack } from '../../character/sheet';
import { figureText, saveText } from './figures';
import type { CharacterTexts } from './index';
import { diceText } from './measures';
import { nameOf } from './terms';

const BREATH_FEET = { line: '5×30', cone: '15' };

/** The cells of an attack's row. One that does not apply is empty. */
export interface AttackWords {
  /** "Longsword (two hands)". */
  name: string;
  /** "+5", or "DC 13 DEX". */
  hit: string;
  /** "1d8+3". */
  damage: string;
  damageType: string;
  /** "5 ft, 20/60 ft". */
  range: string;
  /** "finesse, light". */
  notes: string;
}

export function attackWords(t: CharacterTexts, attack: Attack): AttackWords {
  const { term, grip, toHit, save, damage, shots = 1, properties } = attack;
  const words = t.character.attack;
  const notes = properties
    .filter((property) => property !== 'monk')
    .map((property) => t.srd.weaponProperties[property].name.toLowerCase());
  if (shots > 1) notes.push(words.shots(shots));
  if (toHit?.disadvantage) notes.push(t.character.disadvantage(nameOf(t, toHit.disadvantage)));
  return {
    name: nameOf(t, term) + (grip ? ` (${words.grips[grip]})` : ''),
    hit: save ? saveText(t, save.ability, save.difficulty.value) : toHit ? figureText(toHit) : '',
    damage: damage ? diceText(t, damage.dice, damage.bonus.value) : '',
    damageType: damage?.type ? t.srd.damageTypes[damage.type] : '',
    range: rangeOf(t, attack),
    notes: notes.join(', '),
  };
}

function rangeOf({ character }: CharacterTexts, { reach, range, area }: Attack): string {
  if (area) return `${character.spell.shapes[area]} ${character.feet(BREATH_FEET[area])}`;
  const distances = [reach, range?.filter(Boolean).join('/')];
  return distances.flatMap((feet) => (feet ? character.feet(feet) : [])).join(', ');
}

/** "Dagger: +5, 1d4+3 piercing, 5 ft, 20/60 ft; finesse, light, thrown". */
export function attackLine(t: CharacterTexts, attack: Attack): string {
  const { name, hit, damage, damageType, range, notes } = attackWords(t, attack);
  const figures = [hit, `${damage} ${damageType}`.trim(), range].filter(Boolean).join(', ');
  return `${name}: ${figures}${notes && `; ${notes}`}`;
}

import type { Appearance, Gear } from '#shared/heroes/look';
import { castFigure } from '../../art/figure/casting';
import type { Figure } from '../../art/figure/figure';
import { pickerFor } from '../../art/variety';
import { ADVENTURER, CLASS_LOOKS, type ClassLook } from './classes';
import { ARMOR_PARTS, WEAPON_PARTS } from './gear';
import { withLook } from './looks';
import { FACES, RACE_LOOKS, SCALE_COLOURS } from './races';

export function heroFigure(appearance: Appearance): Figure {
  const { id, race = 'human', dragon, gear, look = {} } = appearance;
  const calling = appearance.class ? CLASS_LOOKS[appearance.class] : ADVENTURER;
  const face = pickerFor(id)('face', FACES);
  const figure = castFigure(id, face, RACE_LOOKS[race], calling.always);
  if (dragon) figure.skin = SCALE_COLOURS[dragon];
  return withLook(gear ? equipped(figure, gear, calling) : { ...figure, ...calling.usual }, look);
}

function equipped(figure: Figure, gear: Gear, { shield = 'heater', staff }: ClassLook): Figure {
  const { armor, mainHand, offHand } = gear;
  const weapon = mainHand ? WEAPON_PARTS[mainHand] : figure.weapon;
  return {
    ...figure,
    outfit: armor ? ARMOR_PARTS[armor] : figure.outfit,
    weapon: (mainHand === 'quarterstaff' && staff) || weapon,
    secondWeapon: offHand && WEAPON_PARTS[offHand],
    shield: gear.hasShield ? shield : undefined,
  };
}

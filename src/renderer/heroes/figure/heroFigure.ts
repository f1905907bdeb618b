import type { Appearance, Gear, Look } from '#shared/heroes/look';
import { castFigure } from '../../art/figure/casting';
import type { Figure } from '../../art/figure/figure';
import { CLOTH_COLOURS, HAIR_COLOURS, SKINS } from '../../art/figure/palette';
import { pickerFor } from '../../art/variety';
import { ADVENTURER, CLASS_LOOKS, type ClassLook } from './classes';
import { ARMOR_PARTS, WEAPON_PARTS } from './gear';
import { FACES, RACE_LOOKS, SCALE_COLOURS } from './races';

export function heroFigure(appearance: Appearance): Figure {
  const { seed, race = 'human', dragon, gear, look = {} } = appearance;
  const calling = appearance.class ? CLASS_LOOKS[appearance.class] : ADVENTURER;
  const face = pickerFor(seed)('face', FACES);
  const figure = castFigure(seed, face, RACE_LOOKS[race], calling.always);
  if (dragon) figure.skin = SCALE_COLOURS[dragon];
  return restyled(gear ? equipped(figure, gear, calling) : { ...figure, ...calling.usual }, look);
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

function restyled(
  figure: Figure,
  { hairstyle, beard, eyes, hat, hair, skin, cloth }: Look,
): Figure {
  return {
    ...figure,
    ...(hairstyle && { hairstyle: hairstyle === 'none' ? undefined : hairstyle }),
    ...(beard && { beard: beard === 'none' ? undefined : beard }),
    ...(eyes && { eyes }),
    ...(hat === 'off' && { hat: undefined }),
    ...(hair && { hair: HAIR_COLOURS[hair] }),
    ...(skin && { skin: SKINS[skin] }),
    ...(cloth && { cloth: CLOTH_COLOURS[cloth], cloak: CLOTH_COLOURS[cloth] }),
  };
}

import type { Character, OwnItem, OwnWeapon } from '#shared/heroes/character/model';
import type { Hero } from '#shared/heroes/hero';
import type { Appearance, BodyArmorId, Gear, Look } from '#shared/heroes/look';
import { DRAGONS, type DragonColor } from '#shared/heroes/srd/dragons';
import { ARMOR, WEAPONS, type ArmorKind, type WeaponId } from '#shared/heroes/srd/equipment/index';
import { ok, type Result } from '#shared/result';

const TYPICAL_ARMOR: Record<ArmorKind, BodyArmorId | undefined> = {
  light: 'leather-armor',
  medium: 'breastplate',
  heavy: 'plate-armor',
  shield: undefined,
};

/** Needs no sheet, so it is cheap enough for every row of a roster. */
export function appearanceOf({ id, race, class: classId, look, character }: Hero): Appearance {
  return {
    id,
    race,
    class: classId,
    dragon: race === 'dragonborn' && character ? ancestorOf(character) : undefined,
    gear: character && gearOf(character),
    look,
  };
}

/** An empty look gives the hero back the one that the id draws. */
export function restyle(hero: Hero, look: Look): Result<Hero> {
  return ok({ ...hero, look: Object.values(look).some(Boolean) ? look : undefined });
}

function ancestorOf({ levels }: Character): DragonColor | undefined {
  const picked = Object.values(levels[0]?.picks ?? {}).flat();
  const colors = Object.keys(DRAGONS) as DragonColor[];
  return colors.find((color) => picked.includes(`draconic-ancestry-${color}`));
}

function gearOf({ worn, ownItems = [] }: Character): Gear {
  const own = (id: string): OwnItem | undefined => ownItems.find((item) => item.id === id);
  const armorOf = (id: string): BodyArmorId | undefined => {
    if (Object.hasOwn(ARMOR, id)) return id as BodyArmorId;
    const kind = own(id)?.armor?.kind;
    return kind && TYPICAL_ARMOR[kind];
  };
  const weaponOf = (id: string): WeaponId | undefined => {
    if (Object.hasOwn(WEAPONS, id)) return id as WeaponId;
    const weapon = own(id)?.weapon;
    return weapon && typicalWeapon(weapon);
  };
  return {
    armor: worn.armor ? armorOf(worn.armor) : undefined,
    hasShield: worn.shield !== undefined,
    mainHand: worn.mainHand ? weaponOf(worn.mainHand) : undefined,
    offHand: worn.offHand ? weaponOf(worn.offHand) : undefined,
  };
}

function typicalWeapon({ kind, damageType, properties }: OwnWeapon): WeaponId {
  if (kind === 'ranged') return properties.includes('loading') ? 'crossbow-light' : 'longbow';
  if (properties.includes('reach')) return 'glaive';
  const isGreat = properties.includes('two-handed');
  if (damageType === 'bludgeoning') return isGreat ? 'maul' : 'mace';
  if (properties.includes('light')) return 'shortsword';
  return isGreat ? 'greatsword' : 'longsword';
}

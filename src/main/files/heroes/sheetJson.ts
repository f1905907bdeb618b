// A complete character's sheet for scripts: plain figures, and the ids of the SRD.
import { fullSheetOf, versionsOf } from '#engines/heroes/index';
import { byAbility } from '#shared/heroes/abilities';
import type { CompleteHero } from '#shared/heroes/character/complete';
import { formula } from '#shared/heroes/character/formula';
import type { Attack, FullSheet, SpellLine } from '#shared/heroes/character/sheet';
import type { Term } from '#shared/heroes/character/terms';
import { FEATURES, type FeatureId } from '#shared/heroes/srd/features';
import { BASE_DIFFICULTY, SPELL_LEVELS } from '#shared/heroes/srd/levels';

/** It holds no `undefined`, so it equals what is read back from its JSON. */
export function sheetJsonOf(hero: CompleteHero): object {
  const sheet = fullSheetOf(hero);
  const { skills, attacks, proficiencies } = sheet;
  const features = featuresFrom(sheet, 'class', 'subclass');
  const isWeapon = ({ kind, grip }: Attack): boolean => kind === 'weapon' && !grip;
  return {
    proficiencyBonus: sheet.proficiencyBonus.value,
    armorClass: sheet.armorClass.value,
    initiative: sheet.initiative.value,
    speed: sheet.speed.value,
    passivePerception: sheet.passivePerception.value,
    subclass: sheet.subclass ?? null,
    features,
    traits: featuresFrom(sheet, 'race', 'background'),
    fightingStyles: features.flatMap((id) => FEATURES[id].style ?? []),
    saves: byAbility((ability) => sheet.abilities[ability].save.value),
    skills: Object.fromEntries(skills.map(({ id, bonus }) => [id, bonus.value])),
    skillProficiencies: skills.filter(({ training }) => training).map(({ id }) => id),
    expertise: skills.filter(({ training }) => training === 'expert').map(({ id }) => id),
    languages: proficiencies.languages.map(({ id }) => id),
    tools: proficiencies.tools.map(({ id }) => id),
    armor: sheet.worn.armor ?? null,
    shield: sheet.worn.shield !== undefined,
    equipment: sheet.items.map(({ term, count }) => ({ id: term.id, count })),
    attacks: attacks.filter(isWeapon).map((attack) => ({ weapon: attack.id, ...blowOf(attack) })),
    otherAttacks: attacks
      .filter((attack) => !isWeapon(attack))
      .map((attack) => ({ id: attack.id, ...blowOf(attack) })),
    attacksPerAction: sheet.attacksPerAction,
    resources: sheet.resources.map(({ id, max, rest }) => ({ id, max: max.value, rest })),
    spellcasting: spellcastingOf(sheet),
  };
}

/** With the earlier versions of each, as the SRD's tables list them level by level. */
function featuresFrom({ features }: FullSheet, ...sources: Term['kind'][]): FeatureId[] {
  return features.flatMap(({ term, source }) =>
    term.kind === 'feature' && source && sources.includes(source.kind) ? versionsOf(term.id) : [],
  );
}

function blowOf({ toHit, save, damage, shots }: Attack): object {
  return {
    ...(toHit && { toHit: toHit.value }),
    ...(save && { save: save.ability, saveDc: save.difficulty.value }),
    damage: damage ? formula(damage.dice, damage.bonus.value) : null,
    damageType: damage?.type ?? null,
    ...(shots && { shots }),
  };
}

/** Whether it counts against the class's number of cantrips or spells. */
export function isCounted({ status }: SpellLine): boolean {
  return status === 'known' || status === 'prepared';
}

/** A hero whose only spells are its race's has no slots, and the ability that those use. */
function spellcastingOf({ spellcasting, spells, ...sheet }: FullSheet): object | null {
  const ability = spellcasting?.ability ?? spells[0]?.ability;
  if (!ability) return null;
  const attack = sheet.abilities[ability].modifier + sheet.proficiencyBonus.value;
  const idsOf = (fits: (spell: SpellLine) => boolean | undefined): string[] =>
    spells.filter(fits).map(({ term }) => term.id);
  return {
    ability,
    saveDc: spellcasting?.save.value ?? BASE_DIFFICULTY + attack,
    attackBonus: spellcasting?.attack.value ?? attack,
    slots: SPELL_LEVELS.map(
      (level) => spellcasting?.slots.find((slots) => slots.level === level)?.max.value ?? 0,
    ),
    cantrips: idsOf((spell) => isCounted(spell) && spell.level === 0),
    spells: idsOf((spell) => isCounted(spell) && spell.level > 0),
    bonusSpells: idsOf(({ status }) => status === 'bonus'),
    spellbook: idsOf(({ inSpellbook }) => inSpellbook),
  };
}

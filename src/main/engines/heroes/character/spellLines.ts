// The spells on the sheet, with the resources and the attacks that they bring.
import type {
  Attack,
  Figure,
  FullSheet,
  Part,
  Resource,
  SpellLine,
  Spellcasting,
  Way,
} from '#shared/heroes/character/sheet';
import type { Rest, SpellUse } from '#shared/heroes/srd/words';
import { resourceOf } from './featureLines';
import { rulePart, totalOf, type Ledger } from './ledger';
import { heldSpells, spellcastingOf, type HeldSpell } from './spellcasting';
import { castingAbility, damageBonuses, rollsOf } from './spellRolls';

type Magic = Pick<FullSheet, 'spellcasting' | 'spells' | 'resources' | 'attacks'>;

/** What a spell adds to its attack, and the difficulty of a save against it. */
interface Aim {
  attack: Part[];
  save: Part[];
}

const REGAINED_AFTER: Partial<Record<SpellUse, Rest>> = {
  longRest: 'long',
  longRestWithSlot: 'long',
  shortRest: 'short',
};

const TOUCH = 5;

export function magicOf(ledger: Ledger): Magic {
  const held = heldSpells(ledger.career);
  const spellcasting = spellcastingOf(ledger, held);
  const magic: Magic = { spellcasting, spells: [], resources: [], attacks: [] };
  for (const spell of held) {
    const { term, level, row, own, status, source, inSpellbook, learned, use } = spell;
    const rest = use && REGAINED_AFTER[use];
    const resource = rest && resourceOf(ledger, `spell.${term.id}`, term, 1, rest);
    const aim = aimOf(ledger, spell, spellcasting);
    const savedWith = row?.save?.ability ?? own?.save;
    const line: SpellLine = {
      term,
      level,
      row,
      own,
      status,
      source,
      inSpellbook,
      learned,
      use,
      resource: resource?.id,
      ability: castingAbility(ledger, spell),
      toHit: (row ?? own)?.attack ? totalOf(aim.attack) : undefined,
      save: savedWith && { ability: savedWith, difficulty: totalOf(aim.save) },
      ...rollsOf(ledger, spell),
      ways: waysOf(ledger, spell, spellcasting, resource),
    };
    magic.spells.push(line);
    if (resource) magic.resources.push(resource);
    if (level === 0) magic.attacks.push(...cantripAttack(ledger, spell, line, aim));
  }
  return magic;
}

function aimOf(ledger: Ledger, spell: HeldSpell, spellcasting?: Spellcasting): Aim {
  const ability = castingAbility(ledger, spell);
  if (ability !== spellcasting?.ability) {
    return { attack: ledger.testParts(ability, true), save: ledger.difficultyParts(ability) };
  }
  const partsOf = ({ parts, value, overridden }: Figure): Part[] =>
    overridden ? [rulePart('base', value)] : parts;
  return { attack: partsOf(spellcasting.attack), save: partsOf(spellcasting.save) };
}

function waysOf(
  { career }: Ledger,
  { level, row, own, use, ready, mastered, inSpellbook }: HeldSpell,
  spellcasting?: Spellcasting,
  resource?: Resource,
): Way[] {
  if (level === 0) return ['free'];
  const hasUse = (resource?.left ?? 0) > 0;
  const needsSlot = use === 'longRestWithSlot';
  const ways: Way[] = [];
  if (use === 'atWill' ? ready || !mastered : hasUse && !needsSlot) ways.push('free');
  if (ready || (needsSlot && hasUse)) {
    const slots = spellcasting?.slots.filter((pool) => pool.level >= level && pool.left > 0);
    ways.push(...(slots ?? []).map((pool) => pool.level));
  }
  const knowsRitual = career.casting?.rituals && (ready || inSpellbook) && (row ?? own)?.ritual;
  if (use === 'ritual' || knowsRitual) ways.push('ritual');
  return ways;
}

/** None for a cantrip that deals no damage. */
function cantripAttack(ledger: Ledger, spell: HeldSpell, line: SpellLine, aim: Aim): Attack[] {
  const { term, row, rolls, shots, save } = line;
  const roll = rolls.find(({ kind }) => kind === 'damage');
  if (!roll) return [];
  const id = `spell.${term.id}`;
  const bonus = ledger.figure(`damage.${id}`, damageBonuses(ledger, spell));
  const difficulty = ledger.figure(`difficulty.${id}`, aim.save);
  const attack: Attack = {
    id,
    term,
    kind: 'cantrip',
    toHit: line.toHit === undefined ? undefined : ledger.figure(`toHit.${id}`, aim.attack),
    save: save && { ability: save.ability, difficulty },
    damage: { dice: roll.dice, bonus, type: roll.damageType },
    shots,
    reach: row?.range === 'touch' ? TOUCH : undefined,
    range: typeof row?.range === 'number' ? [row.range] : undefined,
    properties: [],
  };
  // The cantrip's two lines must agree, whichever the player rolls from.
  roll.bonus = bonus.value;
  line.toHit = attack.toHit?.value;
  if (save) save.difficulty = difficulty.value;
  return [attack];
}

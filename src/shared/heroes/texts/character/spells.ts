import type { SpellLine, SpellRoll } from '../../character/sheet';
import type { SpellId } from '../../srd/spells';
import type { Spell } from '../../srd/spells/spell';
import { signed } from '../phrases';
import { saveText } from './figures';
import type { CharacterTexts } from './index';
import { diceText, distanceText } from './measures';
import { nameOf } from './terms';

/** What a spell's row says, whoever casts it. */
export interface SpellFacts {
  /** "3rd-level evocation". */
  kind: string;
  /** "action", "10 minutes, ritual". */
  time: string;
  /** When a reaction may be cast: "when an attack hits you". */
  trigger?: string;
  /** "150 ft", "self (cone 15 ft)". */
  range: string;
  /** "V, S, M". */
  components: string;
  /** Only one that a focus cannot replace: "diamonds worth 300 gp, consumed". */
  material?: string;
  /** "instant", "concentration, 1 minute". */
  duration: string;
}

export function spellFacts(t: CharacterTexts, id: SpellId, row: Spell): SpellFacts {
  const { spell: words, span } = t.character;
  const { trigger, material } = t.srd.spells[id];
  const time = typeof row.time === 'string' ? words.times[row.time] : span(...row.time);
  const duration =
    typeof row.duration === 'string' ? words.durations[row.duration] : span(...row.duration);
  const letters = (['V', 'S', 'M'] as const).filter((letter) => row.components.includes(letter));
  return {
    kind: words.kind(row.level, words.schools[row.school]),
    time: row.ritual ? `${time}, ${words.ritual}` : time,
    trigger,
    range: rangeOf(t, row),
    components: letters.map((letter) => words.letters[letter]).join(', '),
    material: row.material?.consumed ? `${material}, ${words.consumed}` : material,
    duration: row.concentration ? `${words.concentration}, ${duration}` : duration,
  };
}

function rangeOf(t: CharacterTexts, { range, area }: Spell): string {
  const { spell: words, miles } = t.character;
  if (typeof range === 'number') return distanceText(t, range);
  if (typeof range === 'object') return miles(range.miles);
  if (range !== 'self' || !area) return words.ranges[range];
  return `${words.ranges.self} (${words.shapes[area.shape]} ${distanceText(t, area.feet)})`;
}

/** The player's own spell has no row, and so no facts. */
export function factsOfLine(t: CharacterTexts, { term, row }: SpellLine): SpellFacts | undefined {
  return term.kind === 'spell' && row ? spellFacts(t, term.id, row) : undefined;
}

/** "action · 150 ft · V, S, M · instant". */
export function spellFactsLine(t: CharacterTexts, line: SpellLine): string {
  const facts = factsOfLine(t, line);
  if (!facts) {
    const marks = (['ritual', 'concentration'] as const).filter((mark) => line.own?.[mark]);
    return marks.map((mark) => t.character.spell[mark]).join(' · ');
  }
  const { time, trigger, range, components, material, duration } = facts;
  const withAside = (text: string, aside?: string): string => (aside ? `${text} (${aside})` : text);
  return [withAside(time, trigger), range, withAside(components, material), duration].join(' · ');
}

export function spellLevelName({ character: { spell } }: CharacterTexts, level: number): string {
  return level === 0 ? spell.cantrips : spell.level(level);
}

/** "8d6 fire", "1d8+3 healing". */
function spellRollText(t: CharacterTexts, roll: SpellRoll): string {
  const dice = diceText(t, roll.dice, roll.bonus);
  if (roll.kind === 'healing') return `${dice} ${t.character.spell.healing}`;
  return roll.damageType ? `${dice} ${t.srd.damageTypes[roll.damageType]}` : dice;
}

/** This caster's own figures: "DC 15 DEX, 8d6 fire", "attack +7, 3 × 2d6 fire". */
export function spellFigures(t: CharacterTexts, line: SpellLine): string {
  const { toHit, save, rolls, shots = 1 } = line;
  // A fixed amount that is neither damage nor healing would be a bare number.
  const telling = rolls.filter(({ kind, dice }) => kind !== 'other' || dice.includes('d'));
  const figures = telling.map((roll) => (shots > 1 ? `${shots} × ` : '') + spellRollText(t, roll));
  if (save) figures.unshift(saveText(t, save.ability, save.difficulty));
  if (toHit !== undefined) figures.unshift(t.character.spell.attack(signed(toHit)));
  return figures.join(', ');
}

/** What gave a spell and how it is cast, where that is not the usual: "Tiefling, at will". */
export function spellOrigin(t: CharacterTexts, { source, use }: SpellLine): string {
  return [source && nameOf(t, source), use && t.character.spell.uses[use]]
    .filter(Boolean)
    .join(', ');
}

// Words a log's entries.
import { capitalize } from '../../../texts/grammar';
import type { Term } from '../../character/terms';
import type { Addend, Cause, Heading, LoggedRoll, Note } from '../../play/log';
import type { ShownEntry } from '../../play/views';
import type { CharacterTexts } from '../character/index';
import { nameOf, resourceNameOf } from '../character/terms';

export function headingText(t: CharacterTexts, { deed, of, slot }: Heading): string {
  const { deeds, atLevel } = t.play.log;
  if (!of) return deeds[deed as keyof typeof deeds] ?? deeds.change;
  if (of.kind === 'ability' && (deed === 'check' || deed === 'save'))
    return t.character[deed](of.id);
  return slot ? atLevel(nameOf(t, of), slot) : nameOf(t, of);
}

/** "+2 damage" for a rage. */
export function numberText(t: CharacterTexts, feature: Term | undefined, amount: number): string {
  const word = feature?.kind === 'feature' && t.play.log.numbers[feature.id];
  return word ? word(amount) : String(amount);
}

export function noteText(
  t: CharacterTexts,
  { kind, amount = 0, of, level = 0, ability }: Note,
): string {
  const name = kind === 'spent' || kind === 'regained' ? resourceNameOf : nameOf;
  const save = ability ? t.character.save(ability) : '';
  const words = {
    amount,
    level,
    save,
    number: numberText(t, of, amount),
    of: of ? name(t, of) : '',
  };
  return capitalize(t.play.log.notes[kind](words));
}

/** "damage, slashing", or "Sneak Attack, piercing". */
export function rollLabel(t: CharacterTexts, { kind, of, damageType }: LoggedRoll): string {
  const what = of ? nameOf(t, of) : t.play.log.rolls[kind];
  return damageType ? `${what}, ${t.srd.damageTypes[damageType]}` : what;
}

function addendText(t: CharacterTexts, { from, dice, value }: Addend): string {
  const counted = dice?.filter(({ dropped }) => !dropped) ?? [];
  const thrown = counted[0] && `(${counted.length}${t.heroes.die}${counted[0].sides})`;
  const name =
    from && (from.kind === 'ability' ? t.heroes.abbreviations[from.id] : nameOf(t, from));
  const source = from?.kind === 'rule' ? name?.toLowerCase() : name;
  return `${value < 0 ? '−' : '+'}\u00a0${[Math.abs(value), thrown].filter((part) => part !== undefined).join('\u00a0')}${source ? ` ${source}` : ''}`;
}

/** "14 (1d20) + 3 STR + 2 proficiency". */
export function sumText(t: CharacterTexts, { addends }: LoggedRoll): string {
  return addends
    .map((addend) => addendText(t, addend))
    .join(' ')
    .replace(/^\+\s/, '');
}

/** "advantage: Rage; disadvantage: Poisoned". An edge that the player chose has no cause. */
export function causesText(
  t: CharacterTexts,
  { edge, causes = [] }: { edge?: LoggedRoll['edge']; causes?: readonly Cause[] },
): string {
  const words = t.play.log.causes;
  const named = causes.map(({ from, does }) => `${words[does]}: ${nameOf(t, from)}`);
  const chosen = edge && !causes.some(({ does }) => does === edge);
  return (chosen ? [words[edge], ...named] : named).join('; ');
}

/** What an entry came to, in a few words: "to hit 17, damage 9". */
export function outcomeText(t: CharacterTexts, { of, rolls, notes, damage }: ShownEntry): string {
  const { rolls: kinds, outcomes } = t.play.log;
  if (rolls.length === 0) {
    // What a named deed has cost and begun goes without saying.
    const news = notes.filter(
      ({ kind }) => !of || !['spent', 'began', 'concentrating'].includes(kind),
    );
    return news.map((note) => noteText(t, note)).join('. ');
  }
  const shown = damage === undefined ? rolls : rolls.filter(({ kind }) => kind !== 'damage');
  const results = shown.map(({ kind, total, outcome }) => {
    const label = of && ['check', 'save', 'other'].includes(kind) ? '' : `${kinds[kind]}\u00a0`;
    const verdict = outcome && kind !== 'damage' ? ` (${outcomes[outcome].toLowerCase()})` : '';
    return label + t.format.number(total) + verdict;
  });
  if (damage !== undefined) results.push(`${kinds.damage}\u00a0${damage}`);
  return results.join(', ');
}

/** All of an entry, as a screen reader hears it. */
export function entryText(t: CharacterTexts, entry: ShownEntry): string {
  const heading = headingText(t, entry);
  const rolled = entry.rolls.length > 0 ? `${heading}: ${outcomeText(t, entry)}` : heading;
  return [rolled, ...entry.notes.map((note) => noteText(t, note))].join('. ');
}

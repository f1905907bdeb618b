import type { Ability, Skill } from '../../abilities';
import type { FigureId } from '../../character/model';
import type { Figure, Part, Test } from '../../character/sheet';
import type { Term } from '../../character/terms';
import { signed } from '../phrases';
import type { CharacterTexts } from './index';
import { nameOf, resourceNameOf } from './terms';

const BONUSES = /^(proficiencyBonus|initiative|spellAttack|check|save|skill|toHit|damage)(\.|$)/;

/** A figure as the sheet shows it: `+5` for what is added to a roll, and otherwise `18`. */
export function figureText({ id, value }: Pick<Figure, 'id' | 'value'>): string {
  return BONUSES.test(id) ? signed(value) : String(value).replace('-', '−');
}

/** In mid-sentence, the names of abilities, features and the player's own things keep their capital. */
function partName(t: CharacterTexts, { from }: Part): string {
  const name = nameOf(t, from);
  return ['rule', 'item', 'race', 'class'].includes(from.kind) ? name.toLowerCase() : name;
}

/** "chain mail 16 + shield 2". */
export function partsText(t: CharacterTexts, parts: readonly Part[]): string {
  return parts
    .map((part) => `${part.value < 0 ? '−' : '+'} ${partName(t, part)} ${Math.abs(part.value)}`)
    .join(' ')
    .replace(/^\+ /, '');
}

/** "18 = chain mail 16 + shield 2", with an override and a lasting disadvantage if there is one. */
export function explainFigure(t: CharacterTexts, figure: Test): string {
  const { id, parts, overridden, disadvantage } = figure;
  const total = figureText({ id, value: parts.reduce((sum, part) => sum + part.value, 0) });
  const sum = parts.length > 0 ? `${total} = ${partsText(t, parts)}` : total;
  const text = overridden ? t.character.overridden(figureText(figure), sum) : sum;
  return disadvantage ? `${text}; ${t.character.disadvantage(nameOf(t, disadvantage))}` : text;
}

/** What a figure is called. `owner` is the attack, feature or resource that it belongs to. */
export function figureName(t: CharacterTexts, id: FigureId, owner?: Term): string {
  const { heroes, character } = t;
  const [kind = '', subject = ''] = id.split('.');
  if (kind === 'score') return heroes.abilities[subject as Ability];
  if (kind === 'check' || kind === 'save') return character[kind](subject as Ability);
  if (kind === 'skill') return heroes.skills[subject as Skill];
  if (kind === 'slots') return character.spell.slots(Number(subject));
  if (kind === 'uses' && owner) return resourceNameOf(t, owner);
  const names = { ...character.figures, ...character.figureKinds };
  const name = names[kind as keyof typeof names];
  return owner ? `${name}: ${nameOf(t, owner)}` : name;
}

/** "DC 13 DEX". */
export function saveText(t: CharacterTexts, ability: Ability, difficulty: number): string {
  return `${t.character.difficulty(difficulty)}\u00a0${t.heroes.abbreviations[ability]}`;
}

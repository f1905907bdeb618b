// The figures at the head of a sheet that leaves the app, where nothing can be clicked to learn more.
import type { Figure, FullSheet } from '../../character/sheet';
import { localDice } from '../phrases';
import { figureName, figureText } from './figures';
import type { CharacterTexts } from './index';
import { diceText } from './measures';
import { backgroundText, withText, type Fact } from './sheet';

/** An overridden figure has an asterisk, which `overrideNote` explains. */
export const markedText = (figure: Figure): string =>
  figureText(figure) + (figure.overridden ? '*' : '');

export const overrideNote = (t: CharacterTexts, { overridden }: FullSheet): string =>
  overridden.length > 0 ? `* ${t.character.setByHand}` : '';

export function figureFact(t: CharacterTexts, figure: Figure): Fact {
  const text = markedText(figure);
  return {
    label: figureName(t, figure.id),
    text: figure.id === 'speed' ? t.character.feet(text) : text,
  };
}

export function mainFigures(sheet: FullSheet): Figure[] {
  const { armorClass, hitPoints, initiative, speed, proficiencyBonus, passivePerception } = sheet;
  return [armorClass, hitPoints, initiative, speed, proficiencyBonus, passivePerception];
}

export const hitDiceText = (t: CharacterTexts, { level, hitDice }: FullSheet): string =>
  diceText(t, `${level}d${hitDice.sides}`);

/** Background, alignment, size and experience: those that the hero has. */
export function identityFacts(t: CharacterTexts, sheet: FullSheet): Fact[] {
  const { headings } = t.character;
  const { alignment } = sheet.person;
  const { points, next } = sheet.experience ?? {};
  const experience = [points, next].flatMap((n) => (n === undefined ? [] : t.format.number(n)));
  return withText([
    { label: t.heroes.sheet.background, text: backgroundText(t, sheet) },
    { label: headings.alignment, text: alignment ? t.srd.alignments[alignment] : '' },
    { label: t.heroes.sheet.size, text: t.heroes.sizes[sheet.size] },
    { label: headings.experience, text: experience.join(' / ') },
  ]);
}

export function castingFacts(t: CharacterTexts, { spellcasting }: FullSheet): Fact[] {
  if (!spellcasting) return [];
  const { ability, save, attack, prepares } = spellcasting;
  const { spell, figures } = t.character;
  return withText([
    { label: spell.ability, text: t.heroes.abilities[ability] },
    figureFact(t, save),
    figureFact(t, attack),
    {
      label: figures.prepared,
      text: prepares ? `${prepares.count}/${markedText(prepares.max)}` : '',
    },
  ]);
}

/** How the scores were made, so that anyone can check them. */
export function provenanceOf(t: CharacterTexts, { method, seed }: FullSheet): string {
  const { methods, sheet } = t.heroes;
  return localDice(t, methods[method]) + (seed === undefined ? '' : ` · ${sheet.seed(seed)}`);
}

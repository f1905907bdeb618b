import type { Choice } from '#shared/heroes/character/choices';
import type { CharacterTexts } from '#shared/heroes/texts/character/index';
import { nameOf } from '#shared/heroes/texts/character/terms';
import { open } from '../dialogs';

export function choiceTitle(t: CharacterTexts, { topic, source, key }: Choice): string {
  const isNamedByFeature =
    source.kind === 'feature' && (topic === 'feature' || (topic === 'spell' && key !== 'spells'));
  return isNamedByFeature ? nameOf(t, source) : t.editor.choices.topics[topic];
}

export function isAboutSpells({ topic }: Choice): boolean {
  return topic === 'spell' || topic === 'cantrip' || topic === 'spellbook';
}

export function openChoice({ level, key }: Pick<Choice, 'level' | 'key'>): void {
  open({ kind: 'choice', level, choiceKey: key });
}

/** The picks after a click on an option. With no place left, the oldest pick makes room. */
export function afterClick({ picked, count, repeats }: Choice, id: string): string[] {
  const ids: string[] = picked.map((term) => term.id);
  if (!ids.includes(id) || repeats) return [...ids, id].slice(-count);
  return count === 1 ? ids : ids.filter((other) => other !== id);
}

import type { Objection, Warning } from '../../character/choices';
import type { CharacterTexts } from './index';
import { nameOf } from './terms';

/** Why the rules would not have an option, as the end of a sentence. */
export function objectionText(t: CharacterTexts, objection: Objection): string {
  const words = t.editor.objections;
  switch (objection.kind) {
    case 'held':
    case 'untrained':
    case 'atMaximum':
    case 'unlisted':
      return words[objection.kind];
    case 'level':
      return words.level(objection.level);
    case 'needs':
      return words.needs([nameOf(t, objection.term), objection.score].join(' ').trim());
  }
}

export function warningText(t: CharacterTexts, warning: Warning): string {
  const words = t.editor.warnings;
  switch (warning.kind) {
    case 'pick':
      return words.pick(
        nameOf(t, warning.term),
        warning.level,
        objectionText(t, warning.objection),
      );
    case 'tooManyPicks':
      return words.tooManyPicks(nameOf(t, warning.source), warning.count, warning.max);
    case 'tooManyHighSpells':
      return words.tooManyHighSpells(warning.spellLevel, warning.count, warning.max);
    case 'tooManyPrepared':
      return words.tooManyPrepared(warning.count, warning.max);
    case 'cannotPrepare':
    case 'untrainedArmor':
    case 'notLight':
      return words[warning.kind](nameOf(t, warning.term));
    case 'handsFull':
      return words.handsFull;
    case 'overloaded':
      return words.overloaded(
        t.character.pounds(warning.weight),
        t.character.pounds(warning.capacity),
      );
  }
}

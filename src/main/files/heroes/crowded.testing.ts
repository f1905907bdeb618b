import { built, edited } from '#engines/heroes/character/character.testing';

export const NOTE_LINES = Array.from({ length: 40 }, (_, day) => `Day ${day + 1} of the march.`);

/** A level-20 wizard with 40 lines of notes. */
export function archmage(name = 'Ёжик Źdźbło') {
  const hero = built({ class: 'wizard', race: 'high-elf', level: 20 });
  return { ...edited(hero, { kind: 'person', person: { notes: NOTE_LINES.join('\n') } }), name };
}

/** A character whose every text is `text`, and who has `count` of each kind of own entry. */
export function wordy({ name, text, count = 1 }) {
  const weapon = {
    category: 'simple',
    kind: 'melee',
    dice: '1d6',
    damageType: 'fire',
    properties: [],
  };
  const entries = [
    { kind: 'ownItem', entry: { name, text, weapon } },
    { kind: 'ownSpell', entry: { name, text, level: 1 } },
    { kind: 'ownFeature', entry: { name, text, uses: { max: 3, rest: 'long' } } },
  ];
  const hero = edited(
    built({ class: 'cleric', level: 3 }),
    { kind: 'person', person: { notes: text, bond: { text } } },
    ...Array(count).fill(entries).flat(),
  );
  return { ...hero, name };
}

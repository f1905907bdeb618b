export const warningsEn = {
  objections: {
    held: 'the character has it already',
    untrained: 'it needs a proficiency that the character lacks',
    atMaximum: 'the score is at its highest',
    unlisted: 'it is not on the list that this choice is from',
    level: (level: number) => `it comes at level ${level}`,
    needs: (what: string) => `it needs ${what}`,
  },
  warnings: {
    pick: (name: string, level: number, why: string) =>
      `${name}, chosen at level ${level}: ${why}.`,
    tooManyPicks: (source: string, count: number, max: number) =>
      `${source}: ${count} are chosen, and the rules allow ${max}.`,
    tooManyHighSpells: (spellLevel: number, count: number, max: number) =>
      `Known spells of level ${spellLevel} and above: ${count}, and the rules allow ${max}.`,
    tooManyPrepared: (count: number, max: number) =>
      `Spells prepared: ${count}, and the rules allow ${max}.`,
    cannotPrepare: (name: string) => `${name} is not among the spells that can be prepared.`,
    untrainedArmor: (name: string) =>
      `${name}: no proficiency, so no spells, and disadvantage with Strength and Dexterity.`,
    handsFull: 'Two hands are too few for all that is held.',
    notLight: (name: string) => `${name}: fighting with two weapons takes light melee ones.`,
    overloaded: (weight: string, capacity: string) =>
      `The load is ${weight}, and the character can carry ${capacity}.`,
  },
};

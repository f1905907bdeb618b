import { en } from '../../texts/grammar';
import { chanceIn } from './chance';
import { helpEn } from './help.en';
import { lookEn } from './look.en';
import { refusalsEn } from './refusals.en';
import { termsEn } from './terms.en';

export const heroesEn = {
  refusals: refusalsEn,
  help: helpEn,
  look: lookEn,
  ...termsEn,

  modes: { label: 'Show', hero: 'Hero', party: 'Party' },
  tabs: { label: 'The hero', dice: 'Dice', character: 'Character' },
  undo: 'Undo',
  welcome: {
    hero: {
      title: 'Who will it be?',
      text: 'Throw 24 dice and meet your hero. Add a race and a class, and the sheet is ready to print.',
    },
    party: {
      title: 'Nobody goes down there alone',
      text: 'One throw brings a defender, a healer, a scout and a caster. Lock the ones you like and roll again.',
    },
  },
  roll: {
    method: 'Method',
    dice: 'Your 24 dice',
    roll: 'Roll a hero',
    create: 'Create a hero',
    rolled: (name: string, scores: string, hitpoints: number) =>
      `${name}: ${scores}. Hit points: ${hitpoints}.`,
  },
  houseRules: {
    title: 'House rules',
    intro:
      'The dice are thrown again until the six scores, before racial bonuses, meet all of these.',
    minTotal: 'Lowest total',
    maxTotal: 'Highest total',
    count: 'At least this many scores…',
    score: '…of this or more',
    any: 'any',
    chance: (chance: number) => chanceIn(en, chance),
    pass: (method: string) => `of ${method} rolls pass`,
    clear: 'Clear',
    apply: 'Apply',
  },
  table: {
    dice: (dice: readonly number[], dropped?: number) =>
      `Dice ${dice.join(', ')}${dropped ? `; ${dropped} is dropped` : ''}`,
    score: (ability: string, score: number) => `${ability} ${score}`,
    swapHint: 'To swap, drag it, press ↑ or ↓, or click two scores.',
    swapped: (one: string, other: string) => `${one} and ${other} are swapped.`,
    orHigher: (score: number, chance: number) => `${score}+: ${chanceIn(en, chance)}`,
    orHigherHint: (score: number, chance: number, method: string) =>
      `${chanceIn(en, chance)} of ${method} throws give ${score} or more`,
    raise: (ability: string) => `Raise: ${ability}`,
    lower: (ability: string) => `Lower: ${ability}`,
    pointsLeft: (left: number) => `${en.count(left, 'point', 'points')} left`,
    reroll: 'Re-roll',
    rerollHint: 'New dice for the same hero',
    suits: 'These scores suit',
    arrange: 'Arrange for the class',
  },
  form: {
    name: 'Name',
    drawName: 'Another name',
    none: 'None',
    backgroundName: 'Its name',
    choices: {
      bonuses: 'Racial +1 bonuses',
      backgroundSkills: 'Background skills',
      classSkills: 'Class skills',
      raceSkills: 'Racial skills',
    },
    join: 'Add to the party',
    leave: 'Take out of the party',
  },
  party: {
    size: 'Heroes',
    spread: 'Spread',
    spreadHint: 'The most that two heroes’ totals may differ by',
    roll: 'Roll a party',
    rolled: (members: string) => `The party: ${members}.`,
    lock: (name: string) => `Lock: ${name}`,
    openSheet: 'Open the sheet',
    locked: 'Locked',
    member: 'In the party',
    advice:
      'Rolling again replaces all who are not locked. Any you made or edited stay in the roster.',
    disband: 'Disband',
    disbandHint: 'The heroes stay in the roster',
    hitpoints: 'HP',
    armorClass: 'AC',
  },
  roster: {
    title: 'Roster',
    empty: 'Every hero you roll is kept here.',
    delete: 'Delete the hero',
    deleted: (name: string) => `Deleted: ${name}`,
    restore: 'Bring back',
    plain: 'No race or class',
    summary: (count: number, newest?: string) =>
      en.count(count, 'hero', 'heroes') + (newest ? `, the newest ${newest}` : ''),
  },
  exports: {
    title: 'Export',
    hero: 'Export the hero',
    party: 'Export the party',
    roster: 'Export the whole roster',
    pdf: (paper: string) => `PDF, ${paper}…`,
    md: 'Markdown…',
    csv: 'CSV…',
    json: 'JSON…',
    printing: (sheets: number) => `Drawing ${en.count(sheets, 'sheet', 'sheets')}…`,
    copy: 'Copy as text',
    copied: 'Copied as text.',
  },
  sheet: {
    title: 'Character sheet',
    race: 'Race',
    class: 'Class',
    background: 'Background',
    level: 'Level',
    size: 'Size',
    hitDie: 'Hit die',
    ability: 'Ability',
    score: 'Score',
    modifier: 'Modifier',
    dice: 'Dice',
    hitpoints: 'Hit points',
    armorClass: 'Armour class',
    initiative: 'Initiative',
    speed: 'Speed',
    feet: (feet: number) => `${feet} ft`,
    proficiencyBonus: 'Proficiency bonus',
    passivePerception: 'Passive Perception',
    savingThrows: 'Saving throws',
    skills: 'Skills',
    proficient: 'proficient',
    tallies: { hitpoints: 'Current hit points', coins: 'Coins' },
    boxes: {
      attacks: 'Attacks',
      equipment: 'Equipment',
      spells: 'Spells',
      features: 'Features and notes',
    },
    total: (total: number) => `Total ${total}`,
    amongLowest: 'in the lowest 1% of rolls',
    betterThan: (percent: number) => `better than ${percent}% of rolls`,
    seed: (seed: string) => `seed “${seed}”`,
    credit:
      'Game data by way of 5e-bits/5e-database (MIT). Emblem by Lorc or Delapouite, game-icons.net, recoloured (CC BY 3.0, creativecommons.org/licenses/by/3.0).',
  },
  terminal: {
    description: 'roll heroes for Dungeons & Dragons',
    count: 'how many heroes, up to 100,000',
    method: 'the dice for each score (default: 4d6, dropping the lowest)',
    dice: '24 dice from a real table, separated by commas or spaces',
    race: 'the race, by id or by name',
    class: 'the class, by id or by name',
    level: 'make complete characters of this level, from 1 to 20',
    tooManyToOpen: (max: number) =>
      `The window will not open this file: a roster holds up to ${en.number(max)} heroes.`,
    clashesWithDice: (flag: string) =>
      `--dice gives one hero’s 24 dice, so it cannot go with ${flag}.`,
  },
};

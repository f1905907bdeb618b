import { en } from '../../texts/grammar';
import type { Wording } from '../../texts/wording';
import type { HeroesRefusals } from '../refusals';
import { chanceIn } from './chance';
import { playRefusalsEn } from './play/refusals.en';

const COUNTED = { coins: 'coins', items: 'items', experience: 'experience points' };
const LISTED = {
  items: 'different items',
  spells: 'spells',
  own: 'entries of your own of each kind',
  overrides: 'figures set by hand',
};

export const refusalsEn: Wording<HeroesRefusals> = {
  ...playRefusalsEn,
  'heroes.wrongDie': ({ text, place }) =>
    `Die ${place} is “${text}”, but a die shows 1 to 6. Separate the dice with commas or spaces.`,
  'heroes.diceCount': ({ count, needed }) =>
    `A hero takes ${needed} dice, four for each ability, but the list has ${en.number(count)}.`,
  'heroes.diceGroups': ({ group, count }) =>
    `The groups are not fours: group ${group} has ${en.count(count, 'die', 'dice')}, and each ability takes four.`,
  'heroes.notForSale': ({ score, min, max }) =>
    `Points buy a score from ${min} to ${max}, not ${score}.`,
  'heroes.overspent': ({ cost, budget }) =>
    `These scores would cost ${cost} points, and there are only ${budget}.`,
  'heroes.notPointBuy': () => 'This hero’s scores were not bought with points.',
  'heroes.notSeeded': () =>
    'This hero’s scores did not come from a seed, so there is nothing to re-roll.',
  'heroes.noClass': () => 'Choose a class first.',
  'heroes.noHero': () => 'Roll a hero first.',
  'heroes.gone': () => 'That hero is no longer in the roster.',
  'heroes.badChoice': () => 'That choice is not on offer, or the hero has it already.',
  'heroes.notAWeight': ({ text, min, max }) =>
    `“${text}” is not a weight from ${min} to ${en.number(max)}.`,
  'heroes.emptyName': () => 'A name cannot be empty.',
  'heroes.longName': ({ length, max }) =>
    `The name has ${en.number(length)} characters; the limit is ${max}.`,
  'heroes.impossibleRules': () => 'No roll can meet these house rules: the chance is 0%.',
  'heroes.rareRules': ({ chance, rarest }) =>
    `Only ${chanceIn(en, chance)} of rolls meet these house rules. At least 1 in ${en.number(rarest)} must.`,
  'heroes.rosterFull': ({ count, max }) =>
    `A roster holds up to ${en.number(max)} heroes, and this would be ${en.number(count)}.`,
  'heroes.partyFull': ({ max }) => `A party holds up to ${max} heroes.`,
  'heroes.allLocked': ({ locked, size }) =>
    `With ${locked} locked, a party of ${size} has no place to roll for. Unlock someone, or enlarge the party.`,
  'heroes.lockedApart': ({ apart, spread }) =>
    `The locked heroes’ totals are already ${apart} apart, and the spread is ${spread}.`,
  'heroes.spreadTooRare': ({ spread, rarest }) =>
    `Fewer than 1 roll in ${en.number(rarest)} fits both this party and a spread of ${spread}. Widen the spread, or unlock someone.`,
  'heroes.nothingToUndo': () => 'There is nothing to undo.',
  'heroes.tooManySheets': ({ count, max }) =>
    `One PDF holds up to ${max} sheets, and this would be ${en.number(count)}. Export a hero or the party.`,
  'heroes.badLevel': ({ level, max }) =>
    `A level is a whole number from 1 to ${max}, not ${en.number(level)}.`,
  'heroes.badCount': ({ of, count, max }) =>
    `The number of ${COUNTED[of]} must be from 0 to ${en.number(max)}, not ${en.number(count)}.`,
  'heroes.longText': ({ length, max }) =>
    `The text has ${en.number(length)} characters; the limit is ${en.number(max)}.`,
  'heroes.listFull': ({ of, max }) => `A character has room for ${max} ${LISTED[of]}, and no more.`,
  'heroes.noSuchEntry': () => 'The character has no such item, spell or feature.',
  'heroes.doesNotFit': () => 'That item cannot be worn or held there.',
  'heroes.noLevel': () => 'This hero has no level yet. Complete the hero first.',
  'heroes.hasLevel': () => 'This hero is already a complete character.',
  'heroes.needsLineage': () => 'A complete character must have a race, a class and a background.',
  'heroes.unknownEntries': ({ names, more }) =>
    `These spells or items are not in the rules, and are kept as your own entries: ${names.join(', ')}${more > 0 ? ` and ${en.number(more)} more` : ''}.`,
  'heroes.sheetEdited': ({ hero }) =>
    `The “sheet” of hero ${hero} does not follow from the hero’s choices, so it was worked out again.`,
  'heroes.tooManyCards': ({ count, max }) =>
    `One PDF holds up to ${en.number(max)} cards, and this would be ${en.number(count)}. Export fewer heroes.`,
  'heroes.noSpellsToPrint': () => 'There are no spells to put on cards.',
  'heroes.notPrinted': ({ reason }) =>
    `Nothing was printed (${reason}). Check that a printer is set up, or export a PDF.`,
  'heroes.pdfNeedsElectron': () =>
    'A PDF needs Electron: install it beside Triptych with “npm install electron”. Markdown, text, CSV and JSON need nothing more.',
  'heroes.pdfFailed': ({ reason }) => `Electron could not make the PDF: ${reason}`,
  'heroes.notFromSeed': ({ hero }) =>
    `The dice of hero ${hero} are not the ones that the hero’s seed gives.`,
  'heroes.wrongFigure': ({ field, found, expected }) =>
    `The field “${field}” holds ${found}, but works out at ${expected}. Correct it or delete it.`,
  'heroes.unknownKeys': ({ keys, more }) =>
    `These keys of the file were not understood, and Save will leave them out: ${keys.map((key) => `“${key}”`).join(', ')}${more > 0 ? ` and ${en.number(more)} more` : ''}.`,
};

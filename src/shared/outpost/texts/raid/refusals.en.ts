import { en } from '../../../texts/grammar';
import type { Wording } from '../../../texts/wording';
import type { RaidRefusals } from '../../raid/refusals';
import { wordCause } from '../cause';
import { effectsEn } from './effects.en';

const SECOND_PLACES = {
  sideways: 'Name a second place: the one in the next lane that the raider is shoved to.',
  fellow: 'Name a second place: that of another raider, for the blow to land on.',
  none: 'This order takes one place, not two.',
};

export const refusalsEn: Wording<RaidRefusals> = {
  'outpost.unknownCommand': ({ text }) => `“${text}” is not a command. Type help for the list.`,
  'outpost.unknownPlace': ({ text }) => `There is no place “${text}”. They run from a1 to c4.`,
  'outpost.malformedOrder': ({ kind }) =>
    `Give a defender’s number and a place, as in “${kind} 1 b${kind === 'move' ? 2 : 3}”.`,
  'outpost.raidOver': () => 'The raid is over.',
  'outpost.stillPlacing': () => 'The fight has not begun: for now the squad can only be placed.',
  'outpost.noDefender': ({ unit }) => `No defender on the field has the number ${unit}.`,
  'outpost.hasActed': ({ unit }) => `Defender ${unit} has had an order this round.`,
  'outpost.noAbility': ({ unit }) => `Defender ${unit} has no ability.`,
  'outpost.resting': ({ unit, rounds }) =>
    `The ability of defender ${unit} is ready in ${en.count(rounds, 'round', 'rounds')}.`,
  'outpost.badMove': ({ place }) =>
    `A move goes to another of your own six places, and ${place} is not one.`,
  'outpost.badTarget': ({ place, aim }) =>
    `There is no target at ${place}. This order takes ${effectsEn.aims[aim]()}.`,
  'outpost.badSecondPlace': ({ wanted }) => SECOND_PLACES[wanted],
  'outpost.noRaid': () => 'No raid is under way.',
  'outpost.needsFile': () => 'Name a file after the command.',
  'outpost.nothingToUndo': () => 'No order has been given in this round.',
  'outpost.raidUnfinished': () => 'A raid can be replayed once it is over.',
  'outpost.squadFull': ({ max }) => `The squad already has its ${max} heroes. Dismiss one first.`,
  'outpost.squadEmpty': () => 'The squad needs at least one hero.',
  'outpost.noSuchHero': () => 'That hero is no longer in the roster.',
  'outpost.wrongStep': ({ step, text, why }) =>
    `Step ${step}, “${text}”, cannot have been taken. ${wordCause(refusalsEn, why, 'It is not a command.')}`,
  'outpost.wrongEnding': ({ found, expected }) =>
    `The file gives the ending “${found}”, but its steps ${expected ? `end in “${expected}”` : 'leave the raid unfinished'}.`,
};

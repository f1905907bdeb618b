import { en } from '../../../texts/grammar';
import type { Ending, Status } from '../../raid/events';

const statuses: Record<Status, (amount: number) => string> = {
  shield: (amount) => `shield ${amount}`,
  privilege: () => 'privileged',
  curse: () => 'cursed, with no privilege',
  disease: () => 'diseased',
  ready: () => 'ability ready',
  mark: (amount) => `marked ×${amount}`,
  root: () => 'stopped',
  sleep: () => 'asleep',
  guard: () => 'on guard',
  turn: () => 'blow turned',
};

const endings: Record<Ending, string> = {
  beaten: 'Won: every raider has fallen.',
  held: 'Won: the fields are held, and the raiders leave.',
  routed: 'Won: their chief has fallen, and the rest flee.',
  burnt: 'Lost: two fields have burnt.',
  plundered: 'Lost: raiders got away with their plunder.',
  chiefLeft: 'Lost: their chief got away.',
  overrun: 'Lost: the whole squad has fallen.',
  retreated: 'Lost: the squad has retreated, and left the fields.',
};

export const logEn = {
  title: (faction: string, threat: number, seed: string) =>
    `Raid: ${faction}, threat ${threat}. Seed: ${seed}`,
  saveLog: 'Save the raid’s log',
  fileName: 'Raid',
  abandon: {
    question: 'Abandon this raid?',
    detail: 'It is not over, and will not be kept.',
    button: 'Abandon',
  },
  risen: (name: string) => `Dead ${name}`,
  lane: (lane: string) => `lane ${lane}`,
  field: (crop: string, lane: string) => `${crop.toLowerCase()} in lane ${lane}`,
  noCrop: 'stubble',
  steps: { end: 'End the round', retreat: 'Retreat' },
  round: (round: number) => `Round ${round}`,
  arrives: (name: string, place: string) => `${name} arrives at ${place}.`,
  moves: (name: string, place: string) => `${name} goes to ${place}.`,
  isHit: (name: string, amount: number, absorbed: number, hp: number) =>
    `${name} takes ${amount}${absorbed > 0 ? ` (${absorbed} on the shield)` : ''}, ${hp} HP left.`,
  heals: (name: string, amount: number, hp: number) => `${name} heals ${amount}, to ${hp} HP.`,
  falls: (name: string) => `${name} falls.`,
  rises: (name: string, hp: number) => `${name} gets up, with ${hp} HP.`,
  misses: 'Nobody is there.',
  burns: (field: string) => `A field burns: ${field}.`,
  grows: (lane: string, days: number) =>
    `The crops of lane ${lane} ${days > 0 ? 'gain' : 'lose'} ${en.count(Math.abs(days), 'day', 'days')}.`,
  statuses,
  endings,
  decisive:
    'Fell the chief by the end of round 5, and the rest flee. Each of them on the field takes 1 off every hit on the chief.',
  results: { burns: 'burns a field', misses: 'misses', forestalled: 'will not happen' },
  forecast: {
    falls: (names: string[]) => `Would fall: ${en.list(names)}.`,
    burns: (fields: string[]) => `Would burn: ${en.list(fields)}.`,
    quiet: 'Nobody would fall, and nothing would burn.',
  },
  reasons: {
    begin: 'The squad is in its places.',
    end: 'No order would make this round better.',
    wins: 'It wins the raid.',
    stands: 'It leaves the squad better placed for the next round.',
    savesField: (lane: string) => `It saves a field in lane ${lane}.`,
    saves: (name: string) => `${name} would fall without it.`,
    kills: (name: string) => `It brings down ${name}.`,
    wears: (name: string) => `It wears down ${name}.`,
    prepares: (name: string) => `It prepares the next order, which is for ${name}.`,
    spares: (hp: number) => `It spares the squad ${hp} HP.`,
  },
  outcome: {
    burnt: (round: number, field: string, by: string) =>
      `Round ${round}: ${by} burnt the ${field}, with nobody in the way.`,
    abandoned: (field: string) => `Left to burn: the ${field}.`,
    fell: (round: number, name: string, by: string) => `Round ${round}: ${name} fell to ${by}.`,
    gotAway: (names: string[]) => `Got away: ${en.list(names)}.`,
    score: (stars: number, score: number) => `Stars: ${stars} of 3. Score: ${en.number(score)}.`,
  },
};

import type { GameHelp } from '../../../texts/help';

export const helpEn: GameHelp = {
  rules: [
    {
      title: 'A raid',
      points: [
        'Hold three lanes of fields for five rounds. A burnt field is a loss, and so is a raider who is still standing at the end. Two losses lose the raid, and so does a chief who gets away.',
        'Each raider shows what it will do, where, and for how much. Nothing is left to chance.',
        'Give each defender one order, in any order: attack, use the ability, or move. An ability then rests for two rounds. Any order can be taken back until you end the round.',
        'A move goes to any of your six places, and changes places with whoever is there.',
      ],
    },
    {
      title: 'Blows',
      points: [
        'An intent is aimed at a place, not at a unit. A blow down a lane hits the first defender in it; with none, it burns a field.',
        'Fire flies over the front place, and burns a field unless the back place is held. A shot at an empty place misses.',
        'A defender attacks in its own lane or the next, and a close fighter only from a front place. Neighbours stand side by side or one behind the other, never across a corner.',
        'Might is the strength of a hero’s ability, and of a raider’s blow.',
        'Privilege makes the next blow half as strong again, and disease halves it; halves round up. A shield lasts until it is used.',
      ],
    },
    {
      title: 'Stars',
      points: [
        'One for winning, one for having no loss, and one if nobody fell. Every set raid can be won with all three.',
        'A retreat costs two fields, and nothing else.',
      ],
    },
  ],
  shortcuts: [],
};

import type { GameHelp } from '../../texts/help';

export const helpEn: GameHelp = {
  rules: [
    {
      title: 'The dice',
      points: [
        'Each of the six abilities is the sum of the three highest of four dice.',
        'The modifier is (score − 10) / 2, rounded down. Hit points are 10 + the Constitution modifier.',
        'Or take 3d6, the standard array (15, 14, 13, 12, 10, 8), 27 points to spend, or 24 dice thrown on your own table.',
        'The odds are exact, and compare a hero with all rolls, before racial bonuses and house rules.',
      ],
    },
    {
      title: 'A race and a class',
      points: [
        'A race changes the scores. With a class, hit points are its hit die + the Constitution modifier, and 1 more for a hill dwarf.',
        'Skills are picked to suit the class. Change them under Character.',
        'Complete this hero adds the features, equipment and spells of a level.',
      ],
    },
    {
      title: 'A complete character',
      points: [
        'Under Ready to play, pick a level from 1 to 20. One click makes a character or a party by the SRD 5.1, with one class each.',
        'Click any part of the sheet to change it. Point at a figure to see where it comes from, and click it to set it by hand.',
        'Level up asks only the new level’s questions. Undo takes back any change, a lost level too.',
        'A bent rule is never refused. Choices lists it, with all that is still to be chosen.',
        'Add your own weapons, armour, items, spells and features for what other books give.',
      ],
    },
    {
      title: 'At the table',
      points: [
        'The seed and method on a sheet repeat all of its dice, so anyone can check a roll.',
        'House rules throw again until a roll passes. Rules that fewer than 1 in 10,000 rolls pass are refused.',
        'A party has up to 12 heroes, in different roles. Rolling it again replaces all who are not locked, but a hero you made or edited stays in the roster.',
      ],
    },
  ],
  shortcuts: [
    { keys: ['Space'], action: 'Roll a new hero, or the party' },
    { keys: ['M'], action: 'Make a complete character, or a whole party' },
    { keys: ['L'], action: 'Level up' },
    { keys: ['R'], action: 'Re-roll the dice of a hero with no level' },
    { keys: ['A'], action: 'Arrange that hero’s scores for the class' },
    { keys: ['↑', '↓'], action: 'Move the focused score, or go through the roster' },
    { keys: ['P'], action: 'Switch between the hero and the party' },
    { keys: ['T'], action: 'Sit down at the table, or leave it' },
    { keys: ['C'], action: 'Copy as text' },
    { keys: ['Ctrl+P'], action: 'Print' },
    { keys: ['Delete'], action: 'Delete the hero' },
    { keys: ['Ctrl+Z'], action: 'Undo' },
  ],
};

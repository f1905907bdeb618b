import type { GameHelp } from '../../texts/help';

export const helpEn: GameHelp = {
  rules: [
    {
      title: 'The squads',
      points: [
        'Elves or humans fight orcs or undead. A squad is one mage, three archers and four warriors, with 100 HP each.',
        'Elves: the mage buffs or deals 10; an archer deals 7 or 3; a warrior deals 15.',
        'Humans: the mage buffs or deals 4; a crossbowman deals 5 or 3; a warrior deals 18.',
        'Orcs: the shaman buffs or curses; an archer deals 3 or 2; a goblin deals 20.',
        'Undead: the necromancer sends a disease or deals 5; a hunter deals 4 or 2; a zombie deals 18.',
      ],
    },
    {
      title: 'A round',
      points: [
        'A coin decides which squad goes first. Each of its living units moves once, the privileged before the others; then the other squad does the same.',
        'A unit picks an ability and a target at random. If no ability has a target, it waits.',
        'At 0 HP a unit dies. The battle ends with a squad’s last unit, or in a draw after 1,000 rounds.',
      ],
    },
    {
      title: 'Spells',
      points: [
        'A buff moves an ally into the privileged group, where its damage is multiplied by 1.5.',
        'A curse returns a privileged enemy to the ordinary group.',
        'A disease halves an enemy’s damage.',
        'After any move of its own, a unit is ordinary and healthy again.',
      ],
    },
    {
      title: 'In command',
      points: [
        'The rules still decide who moves. You pick the ability and the target.',
        'An order stands: all strike one enemy until it falls, and a caster repeats its spell until its target does. Halt calls the orders off. Ordering one move at a time is slower, but wastes fewer blows.',
        'Once the result is settled, you are offered to finish the enemy, or to yield.',
        'The ladder is eight set battles against ever longer odds. The score is how many of your units survive a win; a battle that is finished for you before it is settled scores nothing.',
      ],
    },
  ],
  shortcuts: [
    { keys: ['N'], action: 'New battle' },
    { keys: ['Space'], action: 'Play or pause' },
    { keys: ['←', '→'], action: 'A move back or forward' },
    { keys: ['Home', 'End'], action: 'To the start or the end' },
    { keys: ['Page Up', 'Page Down'], action: 'To the previous or the next death' },
    { keys: ['−', '+'], action: 'Slower or faster' },
    { keys: ['L'], action: 'Show or hide the log' },
    { keys: ['1', '2'], action: 'In command: pick the ability' },
    { keys: ['↑', '↓'], action: 'In command: pick the target' },
    { keys: ['Enter'], action: 'In command: give the order' },
    { keys: ['O'], action: 'In command: a standing order, or one move' },
    { keys: ['Esc'], action: 'In command: halt' },
    { keys: ['H'], action: 'In command: a hint' },
    { keys: ['F', 'Y'], action: 'In command: finish, or yield' },
  ],
};

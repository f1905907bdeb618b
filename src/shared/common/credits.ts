/** The wording that the SRD's licence requires, so it is never translated. */
export const SRD_NOTICE =
  'This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.';

/**
 * Every game-icons.net picture in use, under its author, whom the licence asks us to name. The npm
 * package does not say who drew what; the folders of github.com/game-icons/icons do.
 */
export const GAME_ICONS_BY_AUTHOR = {
  Lorc: [
    'broadhead-arrow',
    'broadsword',
    'cloak-dagger',
    'crossed-swords',
    'cursed-star',
    'fireball',
    'holy-symbol',
    'hourglass',
    'lyre',
    'plain-dagger',
    'punch-blast',
    'shadow-grasp',
    'stone-spear',
  ],
  Delapouite: [
    'barbarian',
    'barn',
    'bow-arrow',
    'fire-spell-cast',
    'high-punch',
    'oak-leaf',
    'rolling-dices',
    'spell-book',
    'templar-shield',
    'upgrade',
    'warlock-eye',
    'watchtower',
    'wood-club',
  ],
  Sbed: ['poison-cloud'],
};

export const GAME_ICON_AUTHORS = Object.keys(GAME_ICONS_BY_AUTHOR);

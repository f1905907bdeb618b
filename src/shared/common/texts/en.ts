import { GAME_ICON_AUTHORS } from '../credits';
import { desktopEn } from './desktop.en';
import { refusalsEn } from './refusals.en';
import { terminalEn } from './terminal.en';

export const commonEn = {
  appName: 'Triptych',
  games: { battle: 'Battle', farm: 'Farm', heroes: 'Heroes', outpost: 'Outpost' },
  refusals: refusalsEn,
  aboutFile: (file: string, sentence: string) => `${file}: ${sentence}`,
  ...desktopEn,
  terminal: terminalEn,

  stars: (stars: number, all: number) => `Stars: ${stars} of ${all}`,
  actions: {
    open: 'Open…',
    save: 'Save',
    saveAs: 'Save as…',
    print: 'Print…',
    cancel: 'Cancel',
    close: 'Close',
    dismiss: 'Dismiss',
  },
  seed: {
    label: 'Seed',
    placeholder: 'random',
    hint: 'Any text. The same seed gives the same game.',
    padded: (seed: string) =>
      `The seed “${seed}” has a space at its start or end, so it is not the same game as “${seed.trim()}”.`,
  },
  panels: {
    rules: 'Rules',
    shortcuts: 'Keyboard shortcuts',
    settings: 'Settings',
    backups: 'Backups',
    about: 'About Triptych',
  },
  door: {
    battle: 'Eight against eight. Watch them fight, or take command.',
    farm: 'Sow, tend and sell, and make a small plot thrive.',
    heroes: 'A character for Dungeons & Dragons in one click.',
    outpost: 'All three in one: your heroes defend your own fields.',
  },
  shell: {
    games: 'Games',
    dropHere: 'Drop a farm, a battle log, a roster or an outpost to open it',
    unsaved: 'Not saved to a file',
    everywhere: 'Everywhere',
    switchGame: 'Switch the game',
  },
  settings: {
    language: 'Language',
    theme: 'Theme',
    system: 'System',
    light: 'Light',
    dark: 'Dark',
    sound: 'Sound',
    on: 'On',
    off: 'Off',
    mute: 'Mute sounds',
  },
  backups: {
    intro: 'Triptych keeps a copy whenever you save, start anew or open a file, and as you play.',
    none: 'There are no backups yet.',
    restore: 'Restore',
    restored: 'The backup is restored.',
  },
  about: {
    tagline: 'A battle, a farm, a party of heroes, and the outpost that joins them.',
    version: (app: string, electron: string) => `Version ${app}, on Electron ${electron}`,
    licence: 'Free software under the MIT licence.',
    credits: [
      `Emblems: game-icons.net, by ${GAME_ICON_AUTHORS.join(', ')} (CC BY 3.0), recoloured.`,
      'Controls: Lucide (ISC).',
      'Typefaces: Alegreya and Inter (SIL Open Font License 1.1).',
      'Races, classes and skills: the SRD 5.1, by way of 5e-bits/5e-database (MIT). Their Russian names are unofficial translations.',
    ],
  },
};

import type { LEVEL_9 } from '../../../srd/spells/level9';
import type { SpellTexts } from './spellText';

export const level9En: SpellTexts<typeof LEVEL_9> = {
  'astral-projection': {
    name: 'Astral Projection',
    summary:
      'You and up to eight willing creatures roam the Astral Plane as copies of yourselves, while your bodies sleep unaging. Harm to a copy does not carry over, but cutting its silver cord kills. Stepping onto another plane brings body and gear along. You can end it for all with an action; Dispel Magic, or 0 hit points in either form, sends one traveller back.',
    material: 'a jacinth worth 1,000 gp and a carved silver bar worth 100 gp for each traveller',
  },
  foresight: {
    name: 'Foresight',
    summary:
      'A willing creature is never surprised, rolls all its attacks, checks and saves with advantage, and is attacked with disadvantage. Recasting ends the earlier spell.',
  },
  gate: {
    name: 'Gate',
    summary:
      'A portal 5 to 20 feet across, entered from the front, opens onto an exact spot on another plane, unless that plane’s ruler forbids it. Speak the true name of a creature on another plane and it is pulled through to you, under no control of yours.',
    material: 'a diamond worth 5,000 gp',
  },
  imprisonment: {
    name: 'Imprisonment',
    summary:
      'A creature you see makes a Wisdom save; a success makes it immune for good. On a failure it is held, ageless, needing nothing and hidden from divination: buried in a sphere deep underground, chained and restrained, sealed in a demiplane, shrunk into a gem, or put into endless sleep. You may set a plausible condition for release. Otherwise only Dispel Magic at level 9, or reusing the component, frees it.',
    material:
      'a likeness of the target and a token of its prison, worth 500 gp for each of its Hit Dice',
  },
  'mass-heal': {
    name: 'Mass Heal',
    summary:
      'Share 700 hit points of healing as you like among creatures you see. Each is also cured of blindness, deafness and every disease. Undead and constructs gain nothing.',
  },
  'meteor-swarm': {
    name: 'Meteor Swarm',
    summary:
      'Meteors strike four points you see, each bursting over a radius of 40 feet. Dexterity save: 20d6 fire and 20d6 bludgeoning damage, half on a success. Overlapping bursts count once. Objects are damaged too. Unattended things that can burn catch light.',
  },
  'power-word-kill': {
    name: 'Power Word Kill',
    summary:
      'A creature you see drops dead, with no save, if it has no more than 100 hit points. A stronger one is untouched.',
  },
  'prismatic-wall': {
    name: 'Prismatic Wall',
    summary:
      'An opaque wall 90 feet by 30, or a sphere 30 across, spares only those you name. It fails if raised through a creature. Seeing it within 20 feet blinds for 1 minute, barring a Constitution save. Crossing takes a Dexterity save for each of seven layers, destroyed in order as bracketed. Five deal 10d6, half on a success: fire (25 cold damage), acid (strong wind), lightning (60 force), poison (Passwall), cold (25 fire). The sixth restrains, then petrifies on three failed Constitution saves before three successes (Daylight). The last blinds until your next turn, then banishes to another plane on a failed Wisdom save (Dispel Magic). The first layer stops ordinary missiles, the second magical ones, the sixth spells.',
  },
  shapechange: {
    name: 'Shapechange',
    summary:
      'Become a typical creature of a kind you have seen, of challenge up to your level, but no construct or undead. You take its statistics and hit points, without spellcasting or legendary or lair actions, and keep your mental scores, proficiencies and any features the body can use. Gear drops, merges or is worn. An action changes form again, never raising your hit points. At 0 you change back with your old ones, less any leftover damage.',
    material: 'a jade circlet worth 1,500 gp, worn as you cast',
  },
  'storm-of-vengeance': {
    name: 'Storm of Vengeance',
    summary:
      'Under a cloud of radius 360 feet, all make a Constitution save: on a failure, 2d6 thunder damage and deafened for 5 minutes. Round 2: 1d6 acid to all. Round 3: bolts hit six different targets; Dexterity save against 10d6 lightning, halved by a success. Round 4: 2d6 bludgeoning to all. Rounds 5–10: 1d6 cold to all; the area is difficult and heavily obscured, ranged weapons are useless, concentration is tested, and fog blows away.',
  },
  'time-stop': {
    name: 'Time Stop',
    summary:
      'You take 1d4 + 1 turns while the world stands still. It ends early if anything you do affects another creature or what it has on it, or if you go over 1,000 feet away.',
  },
  'true-polymorph': {
    name: 'True Polymorph',
    summary:
      'Transform a creature or an ordinary, unattended object; a Wisdom save resists it, and shapechangers and those at 0 hit points are immune. A creature becomes an object, remembering nothing, or any creature of challenge up to its own or its level, with the new statistics and hit points and no use of its gear. An object becomes a creature no larger, of challenge up to 9, that obeys you. At 0 hit points it changes back, taking any leftover damage. Concentrate to the end and it lasts until dispelled, but a creature made from an object stops obeying.',
  },
  'true-resurrection': {
    name: 'True Resurrection',
    summary:
      'A willing creature dead at most 200 years, but not of old age, revives whole, at full hit points, free of every poison, disease and curse. If no body is left, say its name and it appears in a new one within 10 feet.',
    material: 'holy water, and diamonds worth 25,000 gp',
  },
  weird: {
    name: 'Weird',
    summary:
      'All in a sphere of radius 30 feet face their worst nightmares. Wisdom save: those that fail are frightened. Each repeats the save as its turn ends: a failure deals 4d10 psychic damage, and a success frees it.',
  },
  wish: {
    name: 'Wish',
    summary:
      'Copy any spell up to level 8, free of its requirements. Or: make an ordinary object worth 25,000 gp; fully heal twenty creatures and undo all that Greater Restoration can; give ten resistance to one damage type, or immunity to one effect for 8 hours; redo a roll from the last round; or ask anything else, which the game master may twist. Any use but copying strains you: until a long rest each spell you cast deals you 1d10 necrotic damage per spell level, your Strength is at most 3 for 2d4 days, and there is a 33% chance that you lose Wish for ever.',
  },
};

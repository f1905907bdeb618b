import type { LEVEL_6 } from '../../../srd/spells/level6';
import type { SpellTexts } from './spellText';

export const level6En: SpellTexts<typeof LEVEL_6> = {
  'blade-barrier': {
    name: 'Blade Barrier',
    summary:
      'Spinning blades form a wall 20 feet high and 5 thick: up to 100 feet long, or a ring 60 feet across. It is difficult terrain and gives three-quarters cover. Whoever starts a turn there, or first enters on a turn, makes a Dexterity save: 6d10 slashing damage, half on a success.',
  },
  'chain-lightning': {
    name: 'Chain Lightning',
    summary:
      'A bolt strikes a creature or object you see and forks to others within 30 feet of it, up to 4 different targets in all. Dexterity save for each: 10d8 lightning damage, half on a success. Higher slots: +1 target a level.',
  },
  'circle-of-death': {
    name: 'Circle of Death',
    summary:
      'A killing wave fills a sphere of radius 60 feet. Constitution save: 8d6 necrotic damage, half on a success. Higher slots: +2d6 a level.',
    material: 'crushed black pearl worth 500 gp',
  },
  'conjure-fey': {
    name: 'Conjure Fey',
    summary:
      'A fey, or a fey spirit in beast form, of challenge up to 6 arrives. It has its own initiative, follows spoken orders that suit its alignment, and vanishes at 0 hit points. If your concentration breaks, it turns hostile and stays out its hour. Higher slots: +1 challenge a level.',
  },
  contingency: {
    name: 'Contingency',
    summary:
      'Along with this, cast a one-action spell up to level 5 that can target you, spending both slots, and name a circumstance. The first time it arises, that spell takes effect, on you alone. You can have one in waiting, and lose it if the statuette leaves you.',
    material: 'a jewelled ivory statuette of you worth 1,500 gp',
  },
  'create-undead': {
    name: 'Create Undead',
    summary:
      'At night, up to 3 Small or Medium humanoid corpses rise as ghouls. Within 120 feet a bonus action gives them a mental order. Control lasts 24 hours; recasting in time renews it instead of raising more. Higher slots: +1 ghoul a level; or two ghasts or wights at level 8; or three of those, or two mummies, at 9.',
    material:
      'pots of grave earth and brackish water, and a black onyx worth 150 gp for each corpse',
  },
  disintegrate: {
    name: 'Disintegrate',
    summary:
      'A creature you see makes a Dexterity save, taking 10d6 + 40 force damage on a failure. At 0 hit points it is dust, with all but its magic items, and only True Resurrection or Wish restores it. An ordinary object or a thing of force is simply destroyed, up to a 10-foot cube. Higher slots: +3d6 a level.',
  },
  eyebite: {
    name: 'Eyebite',
    summary:
      'On casting, and with an action each turn, one creature you see within 60 feet makes a Wisdom save; a success makes it immune to this casting. On a failure, pick one. Asleep: unconscious until damaged or shaken awake. Panicked: frightened, it Dashes away until 60 feet off and out of sight. Sickened: disadvantage on attacks and checks, repeating the save as each of its turns ends.',
  },
  'find-the-path': {
    name: 'Find the Path',
    summary:
      'Name a fixed place you know on this plane. You sense its distance and direction, and at every fork know the shortest way, which need not be the safest.',
    material: 'divining tools worth 100 gp and something from the place',
  },
  'flesh-to-stone': {
    name: 'Flesh to Stone',
    summary:
      'A creature of flesh that you see makes a Constitution save and is restrained on a failure. It repeats the save as each of its turns ends: three successes free it, and three failures leave it petrified. Concentrate to the end and it stays stone until the effect is removed.',
  },
  forbiddance: {
    name: 'Forbiddance',
    summary:
      'Nothing can teleport or cross planes into an area 30 feet high and as large as 40,000 square feet. Pick any of celestials, elementals, fey, fiends and undead: without the password, they take 5d10 radiant or necrotic damage, as you choose, on starting a turn there or first entering on a turn. Cast daily for 30 days, it stays until dispelled and uses up the material.',
    material: 'holy water, rare incense, and ruby dust worth 1,000 gp',
  },
  'freezing-sphere': {
    name: 'Freezing Sphere',
    summary:
      'A globe bursts over a radius of 60 feet. Constitution save: 10d6 cold damage, half on a success. Water ices over for 1 minute in a 30-foot square; swimmers need an action and a Strength check against your DC to get free. You may keep the globe to throw 40 feet or sling, but it bursts by itself in a minute. Higher slots: +1d6 a level.',
  },
  'globe-of-invulnerability': {
    name: 'Globe of Invulnerability',
    summary:
      'A fixed globe of radius 10 feet forms around you. Spells up to level 5 cast from outside do nothing within it, whatever slot they use. Higher slots: +1 to the level it stops, for each level.',
  },
  'guards-and-wards': {
    name: 'Guards and Wards',
    summary:
      'Ward 2,500 square feet of a building, 20 feet high, against all but those you name or who give the password. Fog fills corridors, with a 50% chance of a wrong turn at each junction. Doors get an Arcane Lock, and ten can look like wall. Stairs fill with Web that regrows in 10 minutes. Add one: Dancing Lights in four corridors, two Magic Mouths, two Stinking Clouds, a Gust of Wind or a Suggestion. Each effect is dispelled separately. Cast daily for a year, it is permanent.',
    material:
      'incense, brimstone, oil, knotted string, monster’s blood and a silver rod worth 10 gp',
  },
  harm: {
    name: 'Harm',
    summary:
      'Disease racks a creature you see. Constitution save: 14d6 necrotic damage, half on a success, always leaving at least 1 hit point. A failure also lowers its maximum hit points by the damage for 1 hour, or until disease is cured.',
  },
  heal: {
    name: 'Heal',
    summary:
      'A creature you see is healed for 70 hit points and cured of blindness, deafness and every disease. Undead and constructs gain nothing. Higher slots: +10 a level.',
  },
  'heroes-feast': {
    name: 'Heroes’ Feast',
    summary:
      'You and up to twelve others feast for 1 hour, and are cured of disease and poison. For 24 hours afterwards each cannot be poisoned, hurt by poison or frightened, has advantage on Wisdom saves, and adds 2d10 to both current and maximum hit points.',
    material: 'a jewelled bowl worth 1,000 gp',
  },
  'instant-summons': {
    name: 'Instant Summons',
    summary:
      'Link a sapphire to an object of up to 10 pounds and 6 feet. Crush the gem with an action, and the object comes to your hand from any plane. If someone has it, you learn instead who and roughly where. Each casting needs its own sapphire.',
    material: 'a sapphire worth 1,000 gp',
  },
  'irresistible-dance': {
    name: 'Irresistible Dance',
    summary:
      'A creature you see at once dances on the spot, using all its movement. It has disadvantage on attacks and Dexterity saves, and attacks on it have advantage. It can spend its action on a Wisdom save, and a success ends the spell. The uncharmable are immune.',
  },
  'magic-jar': {
    name: 'Magic Jar',
    summary:
      'Your soul moves into the vessel, leaving your body senseless. With an action, either go back, ending the spell, or try to possess a humanoid you see within 100 feet. Charisma save: a success protects it for 24 hours; on a failure its soul is jarred and you use its statistics, with your own mental scores and class features. An action returns you to the vessel within 100 feet. If the host dies, you must be that near and pass the same save, or die. If the vessel breaks or the spell ends, each displaced soul returns to its living body within 100 feet, or dies. The vessel does not outlast the spell.',
    material: 'a gem, reliquary or other fine vessel worth 500 gp',
  },
  'mass-suggestion': {
    name: 'Mass Suggestion',
    summary:
      'Propose something that sounds reasonable to up to twelve creatures you see that hear and understand you. Wisdom save: each that fails does its best to comply, until the task is done or your side damages it. Plainly self-harming ideas fail, and the uncharmable are immune. Higher slots: 10 days at level 7, 30 at 8, a year and a day at 9.',
  },
  'move-earth': {
    name: 'Move Earth',
    summary:
      'Every 10 minutes you can reshape the soil, sand or clay of one 40-foot square, raising or sinking it by up to 20 feet into banks, pits or pillars. It is too slow to trap anyone and cannot shape stone, though undermined buildings may fall.',
  },
  'planar-ally': {
    name: 'Planar Ally',
    summary:
      'A cosmic power you know sends a celestial, elemental or fiend, which is free to bargain. Usual pay is 100 gp a minute, 1,000 an hour or 10,000 a day, for 10 days at most: less for safe or congenial work, more for danger. It takes a share of experience, and leaves when the task is over or no deal is struck.',
  },
  'programmed-illusion': {
    name: 'Programmed Illusion',
    summary:
      'Script a scene with sound, up to a 30-foot cube and 5 minutes. It plays when something you specify is seen or heard within 30 feet, then rests for 10 minutes. Things pass through it. Seeing through it takes an action and an Intelligence (Investigation) check against your DC.',
    material: 'fleece, and jade dust worth 25 gp',
  },
  sunbeam: {
    name: 'Sunbeam',
    summary:
      'On casting, and with an action on later turns, light burns a line 60 feet long and 5 wide. Constitution save: 6d8 radiant damage, half on a success; a failure also blinds until your next turn. Undead and oozes have disadvantage. Your hand sheds sunlight, bright for 30 feet and dim for 30 more.',
  },
  'transport-via-plants': {
    name: 'Transport via Plants',
    summary:
      'A plant at least Large opens onto another that you have seen or touched, anywhere on this plane. Anyone can step through for 5 feet of movement.',
  },
  'true-seeing': {
    name: 'True Seeing',
    summary:
      'Out to 120 feet, a willing creature sees through darkness, invisibility, illusions and changed shapes, spots magically hidden doors, and looks into the Ethereal Plane.',
    material: 'an eye salve worth 25 gp',
  },
  'wall-of-ice': {
    name: 'Wall of Ice',
    summary:
      'Ice forms ten joined 10-foot slabs, up to 100 feet in a row, or a dome or sphere of radius up to 10 feet. Those in its way are pushed aside and make a Dexterity save: 10d6 cold damage, half on a success. A slab has AC 12 and 30 hit points, and is vulnerable to fire. Crossing a broken one, once a turn, calls for a Constitution save against 5d6 cold, half on a success. Higher slots: +2d6 on appearing and +1d6 on crossing a level.',
  },
  'wall-of-thorns': {
    name: 'Wall of Thorns',
    summary:
      'Opaque brambles 5 feet thick form a wall 60 feet long and 10 high, or a ring 20 feet across and 20 high. Those in it as it appears make a Dexterity save: 7d8 piercing damage, half on a success. Each foot through it costs 4. Ending a turn there, or first entering on a turn, calls for the same save against 7d8 slashing, half on a success. Higher slots: +1d8 to both a level.',
  },
  'wind-walk': {
    name: 'Wind Walk',
    summary:
      'You and up to ten willing creatures become clouds that fly 300 feet a turn, resist nonmagical weapons, and can only Dash or change back. Changing either way takes 1 minute, incapacitated. At the end, a cloud sinks 60 feet a round for a minute, then falls.',
  },
  'word-of-recall': {
    name: 'Word of Recall',
    summary:
      'You, with up to five willing creatures standing within 5 feet, teleport to your sanctuary. You must have chosen it beforehand, by casting this spell in a place sacred to your god.',
  },
};

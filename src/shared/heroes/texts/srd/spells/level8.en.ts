import type { LEVEL_8 } from '../../../srd/spells/level8';
import type { SpellTexts } from './spellText';

export const level8En: SpellTexts<typeof LEVEL_8> = {
  'animal-shapes': {
    name: 'Animal Shapes',
    summary:
      'Any willing creatures you see become beasts up to Large and challenge 4; an action changes their forms again. Each takes the beast’s statistics and hit points but keeps its mental scores, and cannot speak, cast or use its gear. At 0 hit points it changes back with its old ones, less any leftover damage.',
  },
  'antimagic-field': {
    name: 'Antimagic Field',
    summary:
      'A sphere of radius 10 feet moves with you, and no magic works in it but that of gods and artefacts. Nothing can be cast or teleported there, running spells are suspended while their time passes, magic items are ordinary, and summoned things vanish until it moves on. It cannot be dispelled.',
  },
  'antipathy-sympathy': {
    name: 'Antipathy/Sympathy',
    summary:
      'A creature or object up to Huge, or a 200-foot cube, repels or draws one kind of intelligent creature. On seeing it or coming within 60 feet, such a creature makes a Wisdom save. On a failure it is either frightened and flees, or must approach and stay. It saves again on ending a turn beyond that distance and out of sight, every 24 hours, and if what drew it harms it. A success protects for 1 minute.',
  },
  clone: {
    name: 'Clone',
    summary:
      'A spare body for a living creature, younger if you like, ripens in a sealed vessel over 120 days and keeps while undisturbed. If the creature then dies, its willing soul wakes there with its memories and abilities but no gear. The old body can never be raised.',
    material:
      'a vessel worth 2,000 gp, which you keep; a diamond worth 1,000 gp with a little of the creature’s flesh',
  },
  'control-weather': {
    name: 'Control Weather',
    summary:
      'While under open sky, you steer the weather within 5 miles. Every 1d4 × 10 minutes you can move each of these one step. Sky: clear, light cloud, overcast or fog, rain or snow, downpour or blizzard. Warmth: scorching, hot, warm, cool, cold, arctic. Wind, from any quarter: calm, moderate, strong, gale, storm.',
  },
  demiplane: {
    name: 'Demiplane',
    summary:
      'A door on a flat surface leads to a 30-foot room outside the world: a new one, one you made before, or another caster’s whose nature and contents you know. Whatever is inside when the door fades is shut in.',
  },
  'dominate-monster': {
    name: 'Dominate Monster',
    summary:
      'Any creature you see makes a Wisdom save, with advantage if your side is fighting it. On a failure it is charmed and obeys your mental orders anywhere on the plane. With an action you control it fully until your next turn ends; its reaction then costs yours. Any damage lets it repeat the save to end the spell. Higher slots: 8 hours at level 9.',
  },
  earthquake: {
    name: 'Earthquake',
    summary:
      'Ground in a radius of 100 feet is difficult. Those on it need a Constitution save to keep concentrating and, on casting and as each of your turns ends, a Dexterity save to stay standing. On your next turn the game master may open 1d6 fissures, 1d10 × 10 feet deep; a Dexterity save avoids falling in. Buildings take 50 bludgeoning damage a round. A collapse deals 5d6 within half its height and buries creatures prone (an action and DC 20 Athletics to escape); a Dexterity save halves it and avoids burial.',
  },
  feeblemind: {
    name: 'Feeblemind',
    summary:
      'A creature you see takes 4d6 psychic damage, then makes an Intelligence save. On a failure its Intelligence and Charisma drop to 1: it knows its friends, but cannot cast, use magic items, understand or communicate. It repeats the save every 30 days. Greater Restoration, Heal or Wish cures it.',
  },
  glibness: {
    name: 'Glibness',
    summary:
      'On any Charisma check you may take 15 in place of the die, and magic that tests for lies always finds you honest.',
  },
  'holy-aura': {
    name: 'Holy Aura',
    summary:
      'Creatures you pick within 30 feet as you cast glow dimly for 5 feet, have advantage on every save, and are attacked with disadvantage. A fiend or undead that hits one in melee makes a Constitution save, and on a failure is blinded for the rest of the spell.',
    material: 'a reliquary with a holy relic, worth 1,000 gp',
  },
  'incendiary-cloud': {
    name: 'Incendiary Cloud',
    summary:
      'Burning smoke heavily obscures a sphere of radius 20 feet. Whoever is there as it appears, ends a turn there, or first enters on a turn, makes a Dexterity save: 10d8 fire damage, half on a success. As each of your turns begins it drifts 10 feet further from you, the way you choose. A moderate wind ends it.',
  },
  maze: {
    name: 'Maze',
    summary:
      'A creature you see vanishes into a maze, with no save. It escapes by spending an action and passing a DC 20 Intelligence check; minotaurs and goristros always pass. Then, or at the end, it is back where it stood.',
  },
  'mind-blank': {
    name: 'Mind Blank',
    summary:
      'A willing creature cannot be charmed or take psychic damage, and no divination or reading of thoughts or feelings reaches it. Not even Wish can sway its mind or learn about it.',
  },
  'power-word-stun': {
    name: 'Power Word Stun',
    summary:
      'A creature you see is stunned at once if it has no more than 150 hit points. It makes a Constitution save as each of its turns ends, and a success frees it.',
  },
  sunburst: {
    name: 'Sunburst',
    summary:
      'Sunlight blazes over a radius of 60 feet, dispelling darkness made by spells. Constitution save: 12d6 radiant damage, half on a success; undead and oozes have disadvantage. A creature that fails is also blinded for 1 minute. It repeats the save as each of its turns ends, and a success frees it.',
  },
};

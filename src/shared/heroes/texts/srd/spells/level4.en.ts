import type { LEVEL_4 } from '../../../srd/spells/level4';
import type { SpellTexts } from './spellText';

export const level4En: SpellTexts<typeof LEVEL_4> = {
  'arcane-eye': {
    name: 'Arcane Eye',
    summary:
      'You see all round through an invisible floating eye, with darkvision to 30 feet. An action moves it 30 feet, to any distance on this plane. It fits through a gap of 1 inch.',
  },
  banishment: {
    name: 'Banishment',
    summary:
      'A creature you see makes a Charisma save and vanishes on a failure. A native of this plane waits, incapacitated, in a safe demiplane and comes back at the end. An outsider goes home, and stays there if you concentrate for the whole minute. Higher slots: +1 target a level.',
  },
  'black-tentacles': {
    name: 'Black Tentacles',
    summary:
      'Tentacles make a 20-foot square difficult terrain. Whoever starts a turn there, or first enters on a turn, makes a Dexterity save: on a failure, 3d6 bludgeoning damage and it is restrained. One already held takes the damage each turn with no save. Escape takes an action and a Strength or Dexterity check against your DC.',
  },
  blight: {
    name: 'Blight',
    summary:
      'You wither a creature you see. Constitution save: 8d8 necrotic damage, half on a success. Plant creatures have disadvantage and take the maximum; an ordinary plant just dies. Undead and constructs are immune. Higher slots: +1d8 a level.',
  },
  compulsion: {
    name: 'Compulsion',
    summary:
      'Chosen creatures that you see and that hear you make a Wisdom save; the uncharmable pass. With a bonus action, name a level direction: those that failed use all their movement to go that way on their next turn, provoking attacks but avoiding deadly hazards. After moving, each repeats the save to break free.',
  },
  confusion: {
    name: 'Confusion',
    summary:
      'All in a sphere of radius 10 feet make a Wisdom save. One that fails has no reactions and rolls 1d10 each turn. 1: it only runs, in a direction picked by 1d8. 2–6: it does nothing. 7–8: it makes one melee attack on a random creature in reach. 9–10: it acts freely. It repeats the save as each of its turns ends, and a success frees it. Higher slots: +5 feet a level.',
  },
  'conjure-minor-elementals': {
    name: 'Conjure Minor Elementals',
    summary:
      'You call up elementals: one of challenge 2, two of 1, four of 1/2 or eight of 1/4, or weaker. They are friendly, share one initiative and follow your spoken orders; with none, they only defend themselves. Each vanishes at 0 hit points. Higher slots: twice as many from level 6, three times from 8.',
  },
  'conjure-woodland-beings': {
    name: 'Conjure Woodland Beings',
    summary:
      'You call up fey: one of challenge 2, two of 1, four of 1/2 or eight of 1/4, or weaker. They are friendly, share one initiative and follow your spoken orders; with none, they only defend themselves. Each vanishes at 0 hit points. Higher slots: twice as many from level 6, three times from 8.',
  },
  'control-water': {
    name: 'Control Water',
    summary:
      'Command the water in a 100-foot cube, changing the effect with an action. Flood: it rises 20 feet, or in open water a wave each round sweeps up to Huge vessels along, capsizing 25%. Part it into a trench. Redirect its flow, even uphill. Whirlpool, in water 50 feet wide and 25 deep: it drags everything within 25 feet 10 feet closer. Whoever starts a turn there, or first enters on a turn, makes a Strength save: 2d8 bludgeoning damage, half on a success; a failure also traps. Swimming clear takes an Athletics check against your DC, as an action and with disadvantage if trapped.',
  },
  'death-ward': {
    name: 'Death Ward',
    summary:
      'Once, when damage would bring the creature to 0 hit points, it is left with 1; or once, an effect that kills without damage fails. Either use ends the spell.',
  },
  'dimension-door': {
    name: 'Dimension Door',
    summary:
      'Teleport to any spot in range that you see, picture, or name by direction and distance. One willing creature within 5 feet, no bigger than you, can come along. If the spot is taken, nobody moves and each traveller suffers 4d6 force damage.',
  },
  divination: {
    name: 'Divination',
    summary:
      'Ask a god one question about something due within 7 days. The game master answers truly, though perhaps by riddle or omen. Each repeat before a long rest adds a 25% chance that the answer is random.',
    material: 'incense and an offering worth 25 gp',
  },
  'dominate-beast': {
    name: 'Dominate Beast',
    summary:
      'A beast you see makes a Wisdom save, with advantage if your side is fighting it. On a failure it is charmed and obeys your mental orders anywhere on the plane. With an action you control it fully until your next turn ends; its reaction then costs yours. Any damage lets it repeat the save to end the spell. Higher slots: 10 minutes at level 5, 1 hour at 6, 8 hours from 7.',
  },
  fabricate: {
    name: 'Fabricate',
    summary:
      'Turn raw material you see into a finished thing of like quality, up to a 10-foot cube, or a 5-foot cube of stone or metal. It makes no creatures or magic items, and fine work such as armour or jewellery needs proficiency with the craft’s tools.',
  },
  'faithful-hound': {
    name: 'Faithful Hound',
    summary:
      'An invulnerable dog that only you see guards a spot. It barks when anything Small or bigger, even invisible or ethereal, comes within 30 feet without the password. As each of your turns begins, it bites one enemy within 5 feet, as your melee spell attack, for 4d8 piercing damage. Ends if you dismiss it or go over 100 feet away.',
  },
  'fire-shield': {
    name: 'Fire Shield',
    summary:
      'Flames wrap you, giving bright light for 10 feet and dim for 10 more. Warm ones give cold resistance, chill ones fire resistance. Anyone within 5 feet who hits you in melee takes 2d8 damage: fire from warm flames, cold from chill. You can dismiss it with an action.',
  },
  'freedom-of-movement': {
    name: 'Freedom of Movement',
    summary:
      'A willing creature ignores difficult terrain and moves and fights unhindered under water. Magic cannot slow, paralyse or restrain it, and 5 feet of movement slips it out of any ordinary bonds or grapple.',
  },
  'giant-insect': {
    name: 'Giant Insect',
    summary:
      'Up to 10 centipedes, 5 wasps, 3 spiders or 1 scorpion become their giant kind. They act on your turn and follow your spoken orders. Each shrinks back at 0 hit points, or when you dismiss it with an action.',
  },
  'greater-invisibility': {
    name: 'Greater Invisibility',
    summary:
      'A creature turns invisible, with all that it wears and holds, and stays so even when it attacks or casts spells.',
  },
  'guardian-of-faith': {
    name: 'Guardian of Faith',
    summary:
      'A Large ghostly guard stands in a free spot. An enemy moving within 10 feet of it, once a turn, makes a Dexterity save: 20 radiant damage, half on a success. The guard is gone once it has dealt 60 in all.',
  },
  'hallucinatory-terrain': {
    name: 'Hallucinatory Terrain',
    summary:
      'Wild ground in a 150-foot cube takes on the sights, sounds and smells of other wild ground; buildings, gear and creatures are unchanged. Touch may give it away, as does an Intelligence (Investigation) check against your DC.',
  },
  'ice-storm': {
    name: 'Ice Storm',
    summary:
      'Hail batters a cylinder of radius 20 feet, 40 feet high. Dexterity save: 2d8 bludgeoning and 4d6 cold damage, half on a success. The ground is difficult until your next turn ends. Higher slots: +1d8 bludgeoning a level.',
  },
  'locate-creature': {
    name: 'Locate Creature',
    summary:
      'Within 1,000 feet you sense which way a creature is and where it is heading: either one you know, or the nearest of a kind you have seen from 30 feet or closer. A changed form hides it, as does running water 10 feet wide between you.',
  },
  'phantasmal-killer': {
    name: 'Phantasmal Killer',
    summary:
      'A creature you see faces its worst nightmare. Wisdom save: on a failure it is frightened. It repeats the save as each of its turns ends: a failure deals 4d10 psychic damage, and a success ends the spell. Higher slots: +1d10 a level.',
  },
  polymorph: {
    name: 'Polymorph',
    summary:
      'A creature you see becomes a beast whose challenge is at most its own, or its level; a Wisdom save resists it. It takes all the beast’s statistics and hit points, keeps its personality, and cannot speak, cast or use its gear. At 0 hit points it changes back with its old ones, less any leftover damage. Fails on shapechangers and on those already at 0.',
  },
  'private-sanctum': {
    name: 'Private Sanctum',
    summary:
      'Seal a cube from 5 to 100 feet wide against any of: sound, sight from outside, scrying sensors, divinations aimed at those within, teleportation and planar travel. You can dismiss it with an action. Cast daily for a year, it is permanent. Higher slots: +100 feet a level.',
  },
  'resilient-sphere': {
    name: 'Resilient Sphere',
    summary:
      'A weightless bubble seals in a creature or object up to Large; a Dexterity save avoids it. There is air inside, but no thing, damage or spell gets in or out. The captive can roll it at half speed with an action, and others can carry it. Only Disintegrate breaks it.',
  },
  'secret-chest': {
    name: 'Secret Chest',
    summary:
      'A chest holding up to 12 cubic feet of lifeless things waits on the Ethereal Plane. An action with its model brings it within 5 feet or sends it back. After 60 days, each day adds a 5% chance of the spell ending; it also ends if you recast or dismiss it, or the model is destroyed. A chest still away is then gone for good.',
    material: 'a rare chest worth 5,000 gp and a tiny model of it worth 50 gp',
  },
  'stone-shape': {
    name: 'Stone Shape',
    summary:
      'Mould a Medium stone, or up to 5 feet of stonework, into any form: a weapon, a passage, a sealed door. It can have two hinges and a latch, but nothing finer.',
  },
  stoneskin: {
    name: 'Stoneskin',
    summary:
      'A willing creature’s flesh hardens, so that it resists bludgeoning, piercing and slashing that is not magical.',
    material: 'diamond dust worth 100 gp',
  },
  'wall-of-fire': {
    name: 'Wall of Fire',
    summary:
      'An opaque wall of flame rises 20 feet high: up to 60 feet long, or a ring 20 feet across. Those in it as it appears make a Dexterity save: 5d8 fire damage, half on a success. Later it deals the same, with no save, on first entering it in a turn, or on ending a turn in it or within 10 feet of the side you chose. Higher slots: +1d8 a level.',
  },
};

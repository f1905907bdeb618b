import type { LEVEL_5 } from '../../../srd/spells/level5';
import type { SpellTexts } from './spellText';

export const level5En: SpellTexts<typeof LEVEL_5> = {
  'animate-objects': {
    name: 'Animate Objects',
    summary:
      'Up to 10 ordinary, unattended objects come alive; Medium ones count as two, Large four, Huge eight. A bonus action orders them within 500 feet. They walk or fly 30 feet, have blindsight, and strike once a turn for bludgeoning damage. Hit points, AC, attack and damage are: Tiny 20, 18, +8, 1d4 + 4; Small 25, 16, +6, 1d8 + 2; Medium 40, 13, +5, 2d6 + 1; Large 50, 10, +6, 2d10 + 2; Huge 80, 10, +8, 2d12 + 4. Higher slots: +2 objects a level.',
  },
  'antilife-shell': {
    name: 'Antilife Shell',
    summary:
      'A barrier of radius 10 feet moves with you. Only undead and constructs can cross or reach through it, though spells, missiles and reach weapons pass. Ends if your movement forces a barred creature through.',
  },
  'arcane-hand': {
    name: 'Arcane Hand',
    summary:
      'A Large hand has AC 20, your maximum hit points and Strength 26 (+8). On casting, and then with a bonus action, it moves 60 feet and does one thing. Punch: melee spell attack for 4d8 force damage. Push: its Strength against Athletics, moving the target 5 feet and 5 more for each point of your modifier. Grapple a target up to Huge, then crush it with a bonus action for bludgeoning damage of 2d6 + your spellcasting modifier. Block one creature, giving you half cover. Pushes and grapples have advantage on targets up to Medium. Higher slots: +2d8 to the punch and +2d6 to the crush a level.',
  },
  awaken: {
    name: 'Awaken',
    summary:
      'A beast or plant up to Huge, with Intelligence 3 at most, gets Intelligence 10 and one of your languages; a plant also gets senses and movement. It stays charmed for 30 days, unless your side harms it, and then judges you by how it was treated.',
    material: 'an agate worth 1,000 gp',
  },
  cloudkill: {
    name: 'Cloudkill',
    summary:
      'Deadly fog heavily obscures a sphere of radius 20 feet. Whoever starts a turn there, or first enters on a turn, makes a Constitution save, breathing or not: 5d8 poison damage, half on a success. As each of your turns begins it rolls 10 feet further from you, sinking into low places. A strong wind ends it. Higher slots: +1d8 a level.',
  },
  commune: {
    name: 'Commune',
    summary:
      'Put three yes-or-no questions to your god and get true answers, as far as the god knows. Each repeat before a long rest adds a 25% chance of silence.',
  },
  'commune-with-nature': {
    name: 'Commune with Nature',
    summary:
      'Learn three facts about the land within 3 miles, or 300 feet in caves: its ground and waters, plants, minerals, animals, peoples, buildings, mighty otherworldly beings or undead, or planar influence. Fails in towns and dungeons.',
  },
  'cone-of-cold': {
    name: 'Cone of Cold',
    summary:
      'Freezing air sweeps a 60-foot cone. Constitution save: 8d8 cold damage, half on a success. Those it kills are left as ice statues. Higher slots: +1d8 a level.',
  },
  'conjure-elemental': {
    name: 'Conjure Elemental',
    summary:
      'From a 10-foot cube of air, earth, fire or water comes a matching elemental of challenge up to 5. It has its own initiative, follows your spoken orders, and vanishes at 0 hit points. If your concentration breaks, it turns hostile and stays out its hour. Higher slots: +1 challenge a level.',
  },
  'contact-other-plane': {
    name: 'Contact Other Plane',
    summary:
      'You reach an alien mind and make a DC 15 Intelligence save. Succeed, and it answers five questions with a word each. Fail, and you take 6d6 psychic damage and cannot act, read, understand or talk sense until a long rest or Greater Restoration.',
  },
  contagion: {
    name: 'Contagion',
    summary:
      'Melee spell attack: the target catches a disease. It makes a Constitution save as each of its turns ends: three successes cure it, three failures fix it for the duration. Pick an ability; the target has disadvantage on its checks and, except for Charisma, its saves. Each adds an effect. Strength or Dexterity: disadvantage on attacks with it. Constitution: damage stuns it until its next turn ends. Intelligence: it fights as under Confusion. Wisdom: it is blinded. Charisma: it is vulnerable to all damage.',
  },
  creation: {
    name: 'Creation',
    summary:
      'Make a lifeless object, of a kind you have seen, within a 5-foot cube. Plant matter lasts a day, stone or crystal 12 hours, precious metal 1 hour, gems 10 minutes, adamantine or mithral 1 minute. It is useless as a spell component. Higher slots: +5 feet a level.',
  },
  'dispel-evil-and-good': {
    name: 'Dispel Evil and Good',
    summary:
      'Celestials, elementals, fey, fiends and undead attack you with disadvantage. With an action you can end the spell to do one of two things: free a creature you touch from their charm, fear or possession; or make a melee spell attack on one of them, sending it to its home plane unless it passes a Charisma save.',
  },
  'dominate-person': {
    name: 'Dominate Person',
    summary:
      'A humanoid you see makes a Wisdom save, with advantage if your side is fighting it. On a failure it is charmed and obeys your mental orders anywhere on the plane. With an action you control it fully until your next turn ends; its reaction then costs yours. Any damage lets it repeat the save to end the spell. Higher slots: 10 minutes at level 6, 1 hour at 7, 8 hours from 8.',
  },
  dream: {
    name: 'Dream',
    summary:
      'You, or a willing messenger you touch, lie in a trance to shape and speak in the dreams of a sleeper you know on this plane. It can be a nightmare of ten words at most. Then the sleeper makes a Wisdom save, with disadvantage if you hold its hair or the like: on a failure its rest is wasted and it wakes to 3d6 psychic damage.',
  },
  'flame-strike': {
    name: 'Flame Strike',
    summary:
      'Holy fire falls in a cylinder of radius 10 feet, 40 feet high. Dexterity save: 4d6 fire and 4d6 radiant damage, half on a success. Higher slots: +1d6 of either kind a level.',
  },
  geas: {
    name: 'Geas',
    summary:
      'Lay any order, short of suicide, on a creature you see that understands you. Wisdom save: on a failure it is charmed, and defying the order deals 5d10 psychic damage, once a day at most. You can dismiss it with an action; Remove Curse, Greater Restoration or Wish also ends it. Higher slots: a year from level 7, endless at 9.',
  },
  'greater-restoration': {
    name: 'Greater Restoration',
    summary:
      'Your touch undoes one of these: a level of exhaustion; a charm or petrification; a curse, or attunement to a cursed item; all loss from one ability score; or one effect that lowers maximum hit points.',
    material: 'diamond dust worth 100 gp',
  },
  hallow: {
    name: 'Hallow',
    summary:
      'Celestials, elementals, fey, fiends and undead, bar kinds you exempt, cannot enter a radius of up to 60 feet, nor charm, frighten or possess anyone there. Add one effect, for everyone or a chosen group: no fear, fear, darkness, daylight, silence, shared speech, no rising as undead, no teleporting or planar travel, or resistance or vulnerability to one damage type other than bludgeoning, piercing or slashing. A Charisma save, on entering or starting a turn there, lets a creature ignore that effect until it leaves.',
    material: 'herbs, oils and incense worth 1,000 gp',
  },
  'hold-monster': {
    name: 'Hold Monster',
    summary:
      'A creature you see, unless undead, makes a Wisdom save and is paralysed on a failure. It repeats the save as each of its turns ends, and a success frees it. Higher slots: +1 target a level, all within 30 feet of one another.',
  },
  'insect-plague': {
    name: 'Insect Plague',
    summary:
      'Locusts make a sphere of radius 20 feet difficult and lightly obscured. Whoever is there as it appears, ends a turn there, or first enters on a turn, makes a Constitution save: 4d10 piercing damage, half on a success. Higher slots: +1d10 a level.',
  },
  'legend-lore': {
    name: 'Legend Lore',
    summary:
      'You learn the tales and secrets of a legendary person, place or thing: true, though perhaps in riddles, and the fuller the more you knew already. Anything less than legendary yields nothing.',
    material: 'four ivory strips worth 50 gp each, which you keep; incense worth 250 gp',
  },
  'mass-cure-wounds': {
    name: 'Mass Cure Wounds',
    summary:
      'Up to six creatures in a sphere of radius 30 feet are each healed for 3d8 + your spellcasting modifier. Undead and constructs gain nothing. Higher slots: +1d8 a level.',
  },
  mislead: {
    name: 'Mislead',
    summary:
      'You turn invisible, until you attack or cast, and leave an illusory double in your place. With an action it moves at double your speed and speaks and acts as you like. A bonus action swaps your sight and hearing for the double’s, or back.',
  },
  'modify-memory': {
    name: 'Modify Memory',
    summary:
      'A creature you see makes a Wisdom save, with advantage if you are fighting it. On a failure it is charmed and incapacitated while you, in a language it knows, erase, sharpen, alter or invent up to 10 minutes of its last 24 hours. Damage or another spell spoils the attempt. Remove Curse or Greater Restoration brings back the truth. Higher slots: you reach back 7 days at level 6, 30 days at 7, a year at 8, without limit at 9.',
  },
  passwall: {
    name: 'Passwall',
    summary:
      'A tunnel opens in wood, plaster or stone, at most 5 feet wide, 8 high and 20 deep, without weakening the structure. When it closes, whatever is inside is put out unharmed.',
  },
  'planar-binding': {
    name: 'Planar Binding',
    summary:
      'A celestial, elemental, fey or fiend, kept in range throughout the casting, makes a Charisma save. On a failure it must serve you, though a hostile one twists your words. Any spell that summoned it lasts as long. Higher slots: 10 days at level 6, 30 at 7, 180 at 8, a year and a day at 9.',
    material: 'a jewel worth 1,000 gp',
  },
  'raise-dead': {
    name: 'Raise Dead',
    summary:
      'A willing creature dead at most 10 days, and not undead, revives at 1 hit point, free of poison and ordinary disease but not of curses. Lost parts stay lost, and a vital one missing fails the spell. It has −4 to attacks, saves and checks, easing by 1 each long rest.',
    material: 'a diamond worth 500 gp',
  },
  reincarnate: {
    name: 'Reincarnate',
    summary:
      'Any part of a willing humanoid dead at most 10 days gives it a new adult body. It keeps its memories and class but changes race, by the game master’s choice or 1d100: 1–4 dragonborn, 5–13 hill dwarf, 14–21 mountain dwarf, 22–25 dark elf, 26–34 high elf, 35–42 wood elf, 43–46 forest gnome, 47–52 rock gnome, 53–56 half-elf, 57–60 half-orc, 61–68 lightfoot halfling, 69–76 stout halfling, 77–96 human, 97–100 tiefling.',
    material: 'rare oils and salves worth 1,000 gp',
  },
  scrying: {
    name: 'Scrying',
    summary:
      'A creature on this plane makes a Wisdom save: +5 if you have only heard of it, −5 if you know it well; and −2 if you hold its picture, −4 a belonging, −10 a piece of its body. On a failure you watch and listen through an invisible sensor that follows within 10 feet. A success shields it from you for 24 hours. You may instead watch a place you have seen.',
    material: 'a crystal ball, mirror or font worth 1,000 gp',
  },
  seeming: {
    name: 'Seeming',
    summary:
      'Disguise any number of creatures you see, gear included, changing build and up to 1 foot of height but not their arrangement of limbs. A Charisma save resists it. It does not fool touch. Seeing through it takes an action and an Intelligence (Investigation) check against your DC. You can drop it with an action.',
  },
  telekinesis: {
    name: 'Telekinesis',
    summary:
      'On casting, and with an action each round, move one thing you see 30 feet within range. For a creature up to Huge, beat its Strength check with your spellcasting ability; it is then restrained, even in mid-air, until your next turn ends. An object of up to 1,000 pounds needs that contest only if someone has it, and can be handled delicately.',
  },
  'telepathic-bond': {
    name: 'Telepathic Bond',
    summary:
      'Up to eight willing creatures with Intelligence above 2 talk mind to mind, needing no shared language, at any distance on one plane.',
  },
  'teleportation-circle': {
    name: 'Teleportation Circle',
    summary:
      'Draw a circle 10 feet across. Until your next turn ends, anyone entering it arrives at a permanent circle on this plane whose sigils you know. You start with two such addresses, and learn another in 1 minute of study. Cast daily in one spot for a year, it makes a permanent circle.',
    material: 'chalks and inks with gem dust, worth 50 gp',
  },
  'tree-stride': {
    name: 'Tree Stride',
    summary:
      'Once a round, step into a living tree at least your size and out of another of its kind within 500 feet; you sense where they all are. Going in and coming out each cost 5 feet of movement. You cannot end a turn inside.',
  },
  'wall-of-force': {
    name: 'Wall of Force',
    summary:
      'An invisible wall appears at any angle, even in mid-air: ten joined 10-foot squares, up to 100 feet in a row, or a dome or sphere of radius up to 10 feet. Creatures in its way go to the side you pick. Nothing solid or ethereal passes. Damage and Dispel Magic do nothing; Disintegrate destroys it.',
  },
  'wall-of-stone': {
    name: 'Wall of Stone',
    summary:
      'Ten joined 10-foot slabs, up to 100 feet in a row, grow from existing stone as a wall, bridge or ramp. Each is 6 inches thick, with AC 15 and 180 hit points; or double their length for half of both thickness and hit points. A creature about to be shut in may use its reaction to run clear if it passes a Dexterity save. Concentrate to the end and it is permanent.',
  },
};

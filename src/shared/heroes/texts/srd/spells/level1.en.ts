import type { LEVEL_1 } from '../../../srd/spells/level1';
import type { SpellTexts } from './spellText';

export const level1En: SpellTexts<typeof LEVEL_1> = {
  alarm: {
    name: 'Alarm',
    summary:
      'Ward a door, a window or up to a 20-foot cube. When any creature you did not exempt touches or enters it, either a bell rings for 10 seconds, heard 60 feet away, or a signal in your mind wakes you within 1 mile. Choose which as you cast.',
  },
  'animal-friendship': {
    name: 'Animal Friendship',
    summary:
      'A beast with Intelligence below 4 that sees and hears you makes a Wisdom save; on a failure it is charmed. Harm from you or your allies ends the spell. Higher slots: +1 target a level.',
  },
  bane: {
    name: 'Bane',
    summary:
      'Up to 3 creatures you see each make a Charisma save. Those that fail subtract 1d4 from every attack roll and save. Higher slots: +1 target a level.',
  },
  bless: {
    name: 'Bless',
    summary:
      'Up to 3 creatures add 1d4 to every attack roll and save they make while the spell lasts. Higher slots: +1 target a level.',
  },
  'burning-hands': {
    name: 'Burning Hands',
    summary:
      'Flame fills a 15-foot cone. Dexterity save: 3d6 fire damage, half on a success. Unattended things that can burn catch light. Higher slots: +1d6 a level.',
  },
  'charm-person': {
    name: 'Charm Person',
    summary:
      'A humanoid you see makes a Wisdom save, with advantage if your side is fighting it. On a failure it is charmed and treats you as a friend, until your side harms it. Afterwards it knows what you did. Higher slots: +1 target a level, all within 30 feet of one another.',
  },
  'color-spray': {
    name: 'Color Spray',
    summary:
      'Roll 6d10 as a pool. In a 15-foot cone, take creatures from the fewest current hit points upwards: each whose hit points fit in what is left uses them up and is blinded. Skip the unconscious and the sightless. Higher slots: +2d10 a level.',
  },
  command: {
    name: 'Command',
    summary:
      'Give a one-word order to a creature you see, such as approach, flee, halt, drop (what it holds) or grovel (fall prone). Wisdom save: on a failure it spends its next turn obeying. Fails on undead, if not understood, or if obeying would directly hurt it. Higher slots: +1 target a level, all within 30 feet of one another.',
  },
  'comprehend-languages': {
    name: 'Comprehend Languages',
    summary:
      'You grasp the plain sense of any speech you hear and any writing you touch, at about 1 minute a page. Ciphers and magical sigils stay unread.',
  },
  'create-or-destroy-water': {
    name: 'Create or Destroy Water',
    summary:
      'An open vessel gains or loses as much as 10 gallons of water; or bring rain to, or clear fog from, a 30-foot cube. Higher slots: +10 gallons or +5 feet a level.',
  },
  'cure-wounds': {
    name: 'Cure Wounds',
    summary:
      'Your touch heals a creature for 1d8 + your spellcasting modifier. Undead and constructs gain nothing. Higher slots: +1d8 a level.',
  },
  'detect-evil-and-good': {
    name: 'Detect Evil and Good',
    summary:
      'Within 30 feet you sense where any aberrations, celestials, elementals, fey, fiends and undead are, and anything made holy or unholy by magic. Stopped by lead, 1 foot of stone, 1 inch of metal or 3 feet of wood or earth.',
  },
  'detect-magic': {
    name: 'Detect Magic',
    summary:
      'You feel any magic within 30 feet. Spend an action to see which visible creatures and things carry it, and its school. Stopped by lead, 1 foot of stone, 1 inch of metal or 3 feet of wood or earth.',
  },
  'detect-poison-and-disease': {
    name: 'Detect Poison and Disease',
    summary:
      'Within 30 feet you sense where any poison, venomous creature or disease is, and what kind it is. Stopped by lead, 1 foot of stone, 1 inch of metal or 3 feet of wood or earth.',
  },
  'disguise-self': {
    name: 'Disguise Self',
    summary:
      'An illusion changes how you and your gear look, including your build and up to 1 foot of height, but not your arrangement of limbs. It does not fool touch. Seeing through it takes an action and an Intelligence (Investigation) check against your DC. You can drop it with an action.',
  },
  'divine-favor': {
    name: 'Divine Favor',
    summary: 'While the spell lasts, every hit you land with a weapon adds 1d4 radiant damage.',
  },
  entangle: {
    name: 'Entangle',
    summary:
      'Vines make a 20-foot square difficult terrain. Creatures there as you cast make a Strength save and are restrained on a failure. Breaking free takes an action and a Strength check against your DC.',
  },
  'expeditious-retreat': {
    name: 'Expeditious Retreat',
    summary:
      'You may Dash as part of the casting, and again with a bonus action every turn while the spell lasts.',
  },
  'faerie-fire': {
    name: 'Faerie Fire',
    summary:
      'Objects in a 20-foot cube start to glow, as do creatures there that fail a Dexterity save. They give dim light for 10 feet and gain nothing from invisibility, and attackers who see them have advantage.',
  },
  'false-life': {
    name: 'False Life',
    summary:
      'You get 1d4 + 4 temporary hit points, which vanish when the spell ends. Higher slots: +5 a level.',
  },
  'feather-fall': {
    name: 'Feather Fall',
    summary:
      'Up to five falling creatures drift down at 60 feet a round. Any that lands before the spell runs out does so unhurt and upright.',
    trigger: 'when you or a creature within 60 feet falls',
  },
  'find-familiar': {
    name: 'Find Familiar',
    summary:
      'A celestial, fey or fiend serves you as an owl, hawk, raven, bat, cat, rat, weasel, lizard, venomous snake, frog, spider, crab, octopus, quipper or sea horse. It has its own initiative and cannot attack. Within 100 feet you talk by thought, can spend an action to borrow its senses in place of yours, and can have it deliver a touch spell with its reaction. An action sends it away or recalls it within 30 feet. At 0 hit points it vanishes. You have only one; recasting restores or reshapes it.',
    material: 'charcoal, incense and herbs worth 10 gp',
  },
  'floating-disk': {
    name: 'Floating Disk',
    summary:
      'A disk 3 feet wide hovers at waist height and carries up to 500 pounds. It follows to stay within 20 feet of you, but cannot cross a rise or drop of 10 feet. Ends if overloaded or left over 100 feet behind.',
  },
  'fog-cloud': {
    name: 'Fog Cloud',
    summary:
      'Fog heavily obscures a sphere of radius 20 feet, reaching round corners. A moderate wind blows it away. Higher slots: +20 feet a level.',
  },
  goodberry: {
    name: 'Goodberry',
    summary:
      'You make ten berries that keep their magic for 24 hours. Eating one takes an action, heals 1 hit point and feeds a creature for the day.',
  },
  grease: {
    name: 'Grease',
    summary:
      'A 10-foot square turns slippery and is difficult terrain. Anyone who is there as you cast, steps in, or ends a turn there makes a Dexterity save and falls prone on a failure.',
  },
  'guiding-bolt': {
    name: 'Guiding Bolt',
    summary:
      'Ranged spell attack: 4d6 radiant damage, and the target glitters, giving advantage to the first attack on it before your next turn ends. Higher slots: +1d6 a level.',
  },
  'healing-word': {
    name: 'Healing Word',
    summary:
      'A word heals one creature you see for 1d4 + your spellcasting modifier. Undead and constructs gain nothing. Higher slots: +1d4 a level.',
  },
  'hellish-rebuke': {
    name: 'Hellish Rebuke',
    summary:
      'Flames engulf whoever just hurt you. Dexterity save: 2d10 fire damage, half on a success. Higher slots: +1d10 a level.',
    trigger: 'when a creature you see within 60 feet damages you',
  },
  heroism: {
    name: 'Heroism',
    summary:
      'A willing creature cannot be frightened, and starts each turn with fresh temporary hit points: as many as your spellcasting modifier. They go when the spell does. Higher slots: +1 target a level.',
  },
  'hideous-laughter': {
    name: 'Hideous Laughter',
    summary:
      'A creature you see with Intelligence above 4 makes a Wisdom save. On a failure it lies prone and incapacitated with laughter. It repeats the save as each of its turns ends, and with advantage whenever it is damaged; a success ends the spell.',
  },
  'hunters-mark': {
    name: 'Hunter’s Mark',
    summary:
      'Mark a creature you see. Your weapon hits on it deal 1d6 more, and you have advantage on Perception and Survival checks to find it. Once it is at 0 hit points, a bonus action on a later turn moves the mark. Higher slots: 8 hours from level 3, 24 hours from level 5.',
  },
  identify: {
    name: 'Identify',
    summary:
      'Hold an object to learn its magical powers, how they are used, its charges, whether it needs attunement, and which spells made it or lie on it. Used on a creature, it names the spells now affecting it.',
    material: 'a pearl worth 100 gp and an owl’s feather',
  },
  'illusory-script': {
    name: 'Illusory Script',
    summary:
      'Only you, readers you name and those with truesight can read what you write. Others see unknown script or, if you prefer, a different message in any language you know. Dispelling erases both texts.',
    material: 'lead ink worth 10 gp',
  },
  'inflict-wounds': {
    name: 'Inflict Wounds',
    summary:
      'Your touch rots living flesh. Melee spell attack: 3d10 necrotic damage. Higher slots: +1d10 a level.',
  },
  jump: {
    name: 'Jump',
    summary: 'The creature you touch jumps three times as far and as high as usual.',
  },
  longstrider: {
    name: 'Longstrider',
    summary: 'The creature you touch gains 10 feet of speed. Higher slots: +1 target a level.',
  },
  'mage-armor': {
    name: 'Mage Armor',
    summary:
      'A willing, unarmoured creature has AC 13 + its Dexterity modifier. Ends if it puts on armour, or if you dismiss it with an action.',
  },
  'magic-missile': {
    name: 'Magic Missile',
    summary:
      'You loose 3 darts at creatures you see, shared out as you like. They land together and never miss, each for 1d4 + 1 force damage. Higher slots: +1 dart a level.',
  },
  'protection-from-evil-and-good': {
    name: 'Protection from Evil and Good',
    summary:
      'Aberrations, celestials, elementals, fey, fiends and undead attack one willing creature with disadvantage, and cannot charm, frighten or possess it. If they already have, its further saves against that have advantage.',
    material: 'holy water, or silver and iron dust',
  },
  'purify-food-and-drink': {
    name: 'Purify Food and Drink',
    summary:
      'Poison and disease are removed from any ordinary food and drink in a sphere of radius 5 feet.',
  },
  sanctuary: {
    name: 'Sanctuary',
    summary:
      'Whoever aims an attack or harmful spell at the warded creature first makes a Wisdom save; on a failure they pick another target or waste it. Area effects still get through. Ends if the warded creature attacks or affects an enemy with a spell.',
  },
  shield: {
    name: 'Shield',
    summary:
      'You gain +5 AC until your next turn begins, which can turn the triggering hit into a miss. Magic Missile cannot hurt you meanwhile.',
    trigger: 'when an attack hits you or Magic Missile targets you',
  },
  'shield-of-faith': {
    name: 'Shield of Faith',
    summary: 'A glimmering ward gives one creature +2 AC while you concentrate.',
  },
  'silent-image': {
    name: 'Silent Image',
    summary:
      'Make an image of anything that fits a 15-foot cube, with no sound or smell. An action moves it, lifelike, anywhere in range. Things pass through it. Seeing through it takes an action and an Intelligence (Investigation) check against your DC.',
  },
  sleep: {
    name: 'Sleep',
    summary:
      'Roll 5d8 as a pool. Within 20 feet of a point, take conscious creatures from the fewest current hit points upwards: each whose hit points fit in what is left uses them up and falls unconscious. Damage, or an action spent shaking it, wakes a sleeper. Undead and the uncharmable are immune. Higher slots: +2d8 a level.',
  },
  'speak-with-animals': {
    name: 'Speak with Animals',
    summary:
      'You can talk with beasts. As far as their wits allow, they tell of nearby places and monsters and of what they noticed in the last day, and may be talked into a small favour.',
  },
  thunderwave: {
    name: 'Thunderwave',
    summary:
      'A blast fills a 15-foot cube next to you. Constitution save: 2d8 thunder damage, half on a success. Those who fail, and loose objects, are thrown back 10 feet. The boom carries 300 feet. Higher slots: +1d8 a level.',
  },
  'unseen-servant': {
    name: 'Unseen Servant',
    summary:
      'An invisible helper (AC 10, 1 hit point, Strength 2) does simple chores but never attacks. With a bonus action you have it move 15 feet and handle an object. Ends if it is destroyed or sent over 60 feet from you.',
  },
};

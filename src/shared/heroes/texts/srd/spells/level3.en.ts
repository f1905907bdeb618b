import type { LEVEL_3 } from '../../../srd/spells/level3';
import type { SpellTexts } from './spellText';

export const level3En: SpellTexts<typeof LEVEL_3> = {
  'animate-dead': {
    name: 'Animate Dead',
    summary:
      'A Small or Medium humanoid’s bones rise as a skeleton, or its corpse as a zombie. Within 60 feet a bonus action gives all such servants a mental order; with none, they only defend themselves. Control lasts 24 hours; recasting in time renews it over four of them instead of raising one. Higher slots: +2 undead a level.',
  },
  'beacon-of-hope': {
    name: 'Beacon of Hope',
    summary:
      'Creatures you pick have advantage on Wisdom saves and death saves, and any healing they receive counts as its highest possible roll.',
  },
  'bestow-curse': {
    name: 'Bestow Curse',
    summary:
      'Wisdom save, or the target bears one curse: disadvantage on one ability’s checks and saves; disadvantage on attacks against you; the same save each turn or it loses its action; or 1d8 more necrotic damage from your attacks and spells. Higher slots: 10 minutes at level 4; then, without concentration, 8 hours from 5, 24 hours from 7, and until dispelled at 9.',
  },
  blink: {
    name: 'Blink',
    summary:
      'As each of your turns ends, roll 1d20. On 11 or more you slip into the Ethereal Plane, out of reach of anyone not there, and see 60 feet of the world in grey. You come back within 10 feet as your next turn begins. You can dismiss it with an action.',
  },
  'call-lightning': {
    name: 'Call Lightning',
    summary:
      'A storm cloud of radius 60 feet forms 100 feet overhead, if there is room. On casting, and with an action on later turns, strike a point you see. All within 5 feet make a Dexterity save: 3d10 lightning damage, half on a success. A real storm outdoors adds 1d10. Higher slots: +1d10 a level.',
  },
  clairvoyance: {
    name: 'Clairvoyance',
    summary:
      'An invisible, untouchable sensor appears somewhere you know, or somewhere obvious such as behind a door. You either see or hear from it, and can switch with an action.',
    material: 'a jewelled horn or a glass eye worth 100 gp',
  },
  'conjure-animals': {
    name: 'Conjure Animals',
    summary:
      'Fey spirits come as beasts: one of challenge 2, two of 1, four of 1/2 or eight of 1/4, or weaker. They are friendly, share one initiative and follow your spoken orders; with none, they only defend themselves. Each vanishes at 0 hit points. Higher slots: twice as many from level 5, three times from 7, four times at 9.',
  },
  counterspell: {
    name: 'Counterspell',
    summary:
      'The spell being cast fails if it is level 3 or lower. To stop a stronger one, pass a spellcasting ability check of DC 10 + its level. Higher slots: no check for spells up to the slot’s level.',
    trigger: 'when you see a creature within 60 feet casting a spell',
  },
  'create-food-and-water': {
    name: 'Create Food and Water',
    summary:
      'You make 45 pounds of plain food and 30 gallons of water: a day’s keep for 15 people or 5 mounts. The food goes off in 24 hours.',
  },
  daylight: {
    name: 'Daylight',
    summary:
      'Bright light fills a sphere of radius 60 feet, and dim light 60 more. Cast on an object that you hold or that is unattended, it moves with the object and can be covered. It dispels overlapping darkness from spells up to level 3.',
  },
  'dispel-magic': {
    name: 'Dispel Magic',
    summary:
      'End every spell up to level 3 on one creature, object or effect. For each stronger one, pass a spellcasting ability check of DC 10 + its level. Higher slots: no check for spells up to the slot’s level.',
  },
  fear: {
    name: 'Fear',
    summary:
      'All in a 30-foot cone make a Wisdom save. Those that fail drop what they hold and are frightened, and must Dash away from you every turn if they can. One that ends a turn out of sight of you repeats the save, and a success frees it.',
  },
  fireball: {
    name: 'Fireball',
    summary:
      'Flame bursts through a sphere of radius 20 feet, reaching round corners. Dexterity save: 8d6 fire damage, half on a success. Unattended things that can burn catch light. Higher slots: +1d6 a level.',
  },
  fly: {
    name: 'Fly',
    summary:
      'A willing creature can fly at 60 feet a turn. It falls if still in the air at the end. Higher slots: +1 target a level.',
  },
  'gaseous-form': {
    name: 'Gaseous Form',
    summary:
      'A willing creature and its gear become mist that hovers and flies 10 feet a turn, through cracks and other creatures’ spaces but not liquids. It resists nonmagical damage and has advantage on Strength, Dexterity and Constitution saves. It cannot speak, attack, cast or handle things. Ends at 0 hit points.',
  },
  'glyph-of-warding': {
    name: 'Glyph of Warding',
    summary:
      'Hide a glyph on a surface or in a container; it fires once, on a trigger you define, and fails if moved over 10 feet. Finding it takes an Investigation check against your DC. Either it explodes in a sphere of radius 20 feet (Dexterity save: 5d8 acid, cold, fire, lightning or thunder damage, half on a success), or it releases on the intruder a prepared one-target or area spell up to level 3, cast along with it, which needs no concentration. Higher slots: +1d8, or a spell one level stronger, for each level.',
    material: 'incense, and diamond dust worth 200 gp',
  },
  haste: {
    name: 'Haste',
    summary:
      'A willing creature you see gets double speed, +2 AC, advantage on Dexterity saves, and an extra action each turn to make one weapon attack, Dash, Disengage, Hide or use an object. Afterwards it can neither move nor act until its next turn is over.',
  },
  'hypnotic-pattern': {
    name: 'Hypnotic Pattern',
    summary:
      'Everyone in a 30-foot cube who sees the swirl of colour makes a Wisdom save. Those that fail are charmed and incapacitated, with speed 0. Damage, or an action spent shaking it, frees a creature.',
  },
  'lightning-bolt': {
    name: 'Lightning Bolt',
    summary:
      'A bolt leaps from you in a line 100 feet long and 5 wide. Dexterity save: 8d6 lightning damage, half on a success. Unattended things that can burn catch light. Higher slots: +1d6 a level.',
  },
  'magic-circle': {
    name: 'Magic Circle',
    summary:
      'Ward a cylinder of radius 10 feet, 20 feet high, against any of celestials, elementals, fey, fiends and undead. They cannot walk in, and need a Charisma save to enter by magic. They attack those inside with disadvantage and cannot charm, frighten or possess them. It may be reversed to hold them in. Higher slots: +1 hour a level.',
    material: 'holy water, or silver and iron dust, worth 100 gp',
  },
  'major-image': {
    name: 'Major Image',
    summary:
      'Make an image of anything that fits a 20-foot cube, with harmless sound, smell and warmth. With an action you move it within range, and can make it talk. Things pass through it. Seeing through it takes an action and an Intelligence (Investigation) check against your DC. Higher slots: from level 6 it stays until dispelled, with no concentration.',
  },
  'mass-healing-word': {
    name: 'Mass Healing Word',
    summary:
      'Up to six creatures you see are each healed for 1d4 + your spellcasting modifier. Undead and constructs gain nothing. Higher slots: +1d4 a level.',
  },
  'meld-into-stone': {
    name: 'Meld into Stone',
    summary:
      'You hide, with your gear, inside stone big enough to hold you. You see nothing, listen with disadvantage and can cast spells on yourself. Stepping out ends it. If the stone is broken or reshaped too small, you are thrown out prone with 6d6 bludgeoning damage, or 50 if it is destroyed.',
  },
  nondetection: {
    name: 'Nondetection',
    summary:
      'Divinations cannot target, and scrying cannot show, one willing creature, or a place or object up to 10 feet across.',
    material: 'diamond dust worth 25 gp',
  },
  'phantom-steed': {
    name: 'Phantom Steed',
    summary:
      'A saddled, half-real riding horse carries you or someone you pick at speed 100 feet: 10 miles an hour, or 13 in haste. Ends if it takes damage or you dismiss it with an action; the horse then takes 1 minute to fade.',
  },
  'plant-growth': {
    name: 'Plant Growth',
    summary:
      'Cast as an action, it thickens ordinary plants in a radius of 100 feet, sparing any patches you like: each foot of movement there costs 4. Cast over 8 hours, it doubles harvests within half a mile for a year.',
  },
  'protection-from-energy': {
    name: 'Protection from Energy',
    summary:
      'Pick acid, cold, fire, lightning or thunder: a willing creature resists that damage while you concentrate.',
  },
  'remove-curse': {
    name: 'Remove Curse',
    summary:
      'Your touch lifts every curse from a creature or object. A cursed magic item stays cursed, but its owner loses attunement and can be rid of it.',
  },
  revivify: {
    name: 'Revivify',
    summary:
      'A creature dead for at most a minute revives at 1 hit point. It regrows nothing, and death from old age cannot be undone.',
    material: 'diamonds worth 300 gp',
  },
  sending: {
    name: 'Sending',
    summary:
      'Someone you know hears up to 25 words from you in their mind, however far away, and can reply in kind at once. A message to another plane has a 5% chance of being lost.',
  },
  'sleet-storm': {
    name: 'Sleet Storm',
    summary:
      'Sleet fills a cylinder of radius 40 feet, 20 feet high: it is heavily obscured and difficult terrain, and open flames die. Whoever starts a turn there, or first enters on a turn, makes a Dexterity save, falling prone on a failure. Anyone concentrating there needs a Constitution save against your DC to keep it up.',
  },
  slow: {
    name: 'Slow',
    summary:
      'Up to six creatures in a 40-foot cube make a Wisdom save. One that fails has half speed, −2 to AC and Dexterity saves, no reactions, an action or a bonus action but not both, and one attack a turn. When it casts with an action, roll 1d20: on 11 or more the spell takes its next turn’s action too. It repeats the save as each of its turns ends, and a success frees it.',
  },
  'speak-with-dead': {
    name: 'Speak with Dead',
    summary:
      'A corpse with a mouth answers five questions from what it knew in life, tersely, and may lie to an enemy. Fails on undead, and on a corpse questioned this way in the past 10 days.',
  },
  'speak-with-plants': {
    name: 'Speak with Plants',
    summary:
      'Plants within 30 feet tell you what passed in the last day and do simple tasks, though they stay rooted. They can clear or create difficult undergrowth, and release those caught by Entangle. You can also talk with plant creatures, but not command them.',
  },
  'spirit-guardians': {
    name: 'Spirit Guardians',
    summary:
      'Spirits circle you out to 15 feet, sparing those you name as you cast. Anyone else has half speed there and, on starting a turn there or first entering on a turn, makes a Wisdom save: 3d8 radiant damage (necrotic if you are evil), half on a success. Higher slots: +1d8 a level.',
  },
  'stinking-cloud': {
    name: 'Stinking Cloud',
    summary:
      'Foul gas heavily obscures a sphere of radius 20 feet. Whoever starts a turn wholly inside makes a Constitution save against poison and loses its action on a failure. Creatures that do not breathe or are immune to poison are safe. A moderate wind clears it in 4 rounds, a strong one in 1.',
  },
  'tiny-hut': {
    name: 'Tiny Hut',
    summary:
      'A fixed dome of radius 10 feet shelters you and nine creatures no bigger than Medium. Only what was inside at the casting can come and go, and no magic crosses it. It is dry and comfortable, dim or dark as you wish, and see-through only from within. Ends if you step out.',
  },
  tongues: {
    name: 'Tongues',
    summary:
      'A creature understands all speech, and is understood by any listener who has a language.',
  },
  'vampiric-touch': {
    name: 'Vampiric Touch',
    summary:
      'Melee spell attack: 3d6 necrotic damage, and you heal by half of what you deal. You can attack again with an action on each later turn. Higher slots: +1d6 a level.',
  },
  'water-breathing': {
    name: 'Water Breathing',
    summary: 'Up to ten willing creatures you see can breathe water as well as they breathe air.',
  },
  'water-walk': {
    name: 'Water Walk',
    summary:
      'Up to ten willing creatures you see walk on water, mud, snow, acid or lava as on firm ground, though lava’s heat still hurts. One that is submerged rises 60 feet a round.',
  },
  'wind-wall': {
    name: 'Wind Wall',
    summary:
      'Wind rises 15 feet high along any path of 50 feet or less. Those in it as it appears make a Strength save: 3d8 bludgeoning damage, half on a success. It stops arrows and bolts, gases, gaseous creatures, and fliers no bigger than Small, but not boulders.',
  },
};

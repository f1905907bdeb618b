import type { LEVEL_7 } from '../../../srd/spells/level7';
import type { SpellTexts } from './spellText';

export const level7En: SpellTexts<typeof LEVEL_7> = {
  'arcane-sword': {
    name: 'Arcane Sword',
    summary:
      'A floating sword appears and makes a melee spell attack within 5 feet of itself, for 3d10 force damage. On later turns a bonus action moves it 20 feet and attacks again.',
    material: 'a tiny platinum sword worth 250 gp',
  },
  'conjure-celestial': {
    name: 'Conjure Celestial',
    summary:
      'A friendly celestial of challenge up to 4 arrives. It has its own initiative, follows spoken orders that suit its alignment, and vanishes at 0 hit points. Higher slots: challenge 5 at level 9.',
  },
  'delayed-blast-fireball': {
    name: 'Delayed Blast Fireball',
    summary:
      'A bead waits until the spell ends, then bursts over a radius of 20 feet. Dexterity save: 12d6 fire damage, half on a success, and 1d6 more for each of your turns that ended while it waited. Anyone touching it makes the same save: a failure sets it off, and a success lets them throw it 40 feet to burst there. Unattended things that can burn catch light. Higher slots: +1d6 a level.',
  },
  'divine-word': {
    name: 'Divine Word',
    summary:
      'Chosen creatures that you see and that hear you make a Charisma save. A failure strikes by current hit points. Up to 50: deafened for 1 minute. Up to 40: also blinded, for 10 minutes. Up to 30: also stunned, for 1 hour. Up to 20: dead. Any celestial, elemental, fey or fiend that fails is sent home and barred for 24 hours.',
  },
  etherealness: {
    name: 'Etherealness',
    summary:
      'You enter the Ethereal Plane, moving through anything, and up or down at double cost. You see 60 feet of the world in grey, but neither touch it nor are touched. An action brings you back; if the spot is filled, you are shoved clear for 2 force damage a foot. Higher slots: three willing creatures within 10 feet, counting you, for each level.',
  },
  'finger-of-death': {
    name: 'Finger of Death',
    summary:
      'A creature you see makes a Constitution save: 7d8 + 30 necrotic damage, half on a success. A humanoid it kills gets up on your next turn as a zombie, yours to command for ever.',
  },
  'fire-storm': {
    name: 'Fire Storm',
    summary:
      'Flame fills up to ten adjoining 10-foot cubes, laid out as you like. Dexterity save: 7d10 fire damage, half on a success. Objects are damaged too, and you may spare plants. Unattended things that can burn catch light.',
  },
  forcecage: {
    name: 'Forcecage',
    summary:
      'An invisible prison traps all who are wholly inside: a barred cube up to 20 feet, or a solid one up to 10 feet that stops matter and spells. The only way out is teleportation or planar travel, which is wasted without a successful Charisma save. It blocks ethereal travel and defies Dispel Magic.',
    material: 'ruby dust worth 1,500 gp',
  },
  'magnificent-mansion': {
    name: 'Magnificent Mansion',
    summary:
      'A door admits those you name to a furnished house outside the world, of up to fifty 10-foot cubes, with a banquet for 100 and 100 harmless servants. Within 30 feet you can open the door or shut it, making it invisible. Nothing made there can be taken out. At the end everyone is put outside.',
    material:
      'an ivory doorway, polished marble and a silver spoon, all tiny, worth 15 gp together',
  },
  'mirage-arcane': {
    name: 'Mirage Arcane',
    summary:
      'Up to 1 square mile seems other land to every sense, touch included, keeping only its general shape. You can alter or add buildings, and make or clear difficult terrain, but not hide or add creatures. Pieces carried out vanish. Truesight sees the real land, yet still feels the false.',
  },
  'plane-shift': {
    name: 'Plane Shift',
    summary:
      'You and up to eight willing creatures holding hands travel to another plane, near a place you name or to a teleportation circle you know. Or make a melee spell attack: a target that is hit and fails a Charisma save is stranded at random on the plane you choose.',
    material: 'a metal fork tuned to the plane, worth 250 gp',
  },
  'prismatic-spray': {
    name: 'Prismatic Spray',
    summary:
      'Each creature in a 60-foot cone makes a Dexterity save and rolls 1d8. 1–5: 10d6 fire, acid, lightning, poison or cold damage, in that order, half on a success. 6: a failure restrains; it makes a Constitution save as each of its turns ends, until three successes free it or three failures petrify it for good. 7: a failure blinds until your next turn begins, when it must pass a Wisdom save or be sent to another plane. 8: roll twice more, ignoring this result.',
  },
  'project-image': {
    name: 'Project Image',
    summary:
      'A bodiless copy of you appears anywhere in range that you have seen. With an action it moves at double your speed and speaks and acts as you like. A bonus action swaps your sight and hearing for the copy’s, or back. Touch exposes it, and any damage ends the spell. Seeing through it takes an action and an Intelligence (Investigation) check against your DC.',
    material: 'a figurine of you worth 5 gp',
  },
  regenerate: {
    name: 'Regenerate',
    summary:
      'A creature is healed for 4d8 + 15 at once, then for 1 as each of its turns begins. Lost limbs grow back in 2 minutes, or rejoin at once if held in place.',
  },
  resurrection: {
    name: 'Resurrection',
    summary:
      'A willing creature dead at most a century, neither undead nor dead of old age, revives whole, at full hit points, free of poison and ordinary disease but not of curses. It has −4 to attacks, saves and checks, easing by 1 each long rest. If it was dead a year or more, until a long rest you cannot cast and have disadvantage on those rolls.',
    material: 'a diamond worth 1,000 gp',
  },
  'reverse-gravity': {
    name: 'Reverse Gravity',
    summary:
      'In a cylinder of radius 50 feet, 100 feet high, everything loose falls upwards, taking falling damage from any ceiling or else hanging at the top. A Dexterity save lets a creature catch hold of something fixed. At the end it all drops.',
  },
  sequester: {
    name: 'Sequester',
    summary:
      'An object or willing creature becomes invisible and hidden from divination; a creature sleeps without ageing. Ends if it is damaged, or when a condition you set comes about within 1 mile.',
    material: 'dust of diamond, emerald, ruby and sapphire worth 5,000 gp',
  },
  simulacrum: {
    name: 'Simulacrum',
    summary:
      'Make a snow copy of a beast or humanoid who stays for the casting, with its statistics, half its maximum hit points and no gear. It obeys you and acts on your turn, but never learns or regains slots. Repairs in a laboratory cost 100 gp a hit point. It melts at 0 hit points, or if you recast the spell.',
    material: 'snow or ice, a piece of the original’s body, and ruby dust worth 1,500 gp',
  },
  symbol: {
    name: 'Symbol',
    summary:
      'A hidden glyph (Investigation against your DC; it fails if moved over 10 feet) waits for your trigger, then for 10 minutes strikes all within 60 feet, and whoever enters or ends a turn there. Pick one. Constitution save: death, 10d10 necrotic damage, half on a success; discord, with disadvantage on attacks and checks; or incapacitating pain. Wisdom save: fear, dropping everything and fleeing; stunning; or sleep, for 10 minutes or until woken. Charisma save: despair, unable to attack or harm. Intelligence save: madness, unable to act or communicate. Conditions other than sleep last 1 minute.',
    material: 'mercury, phosphorus, and diamond and opal dust, worth 1,000 gp',
  },
  teleport: {
    name: 'Teleport',
    summary:
      'Send yourself and up to eight willing creatures, or one object within a 10-foot cube, to a known place on this plane. A permanent circle, or an object taken from there within six months, makes it certain. Otherwise roll 1d100; the top rolls for mishap, similar place and off target are: well known 5, 13, 24; seen a few times 33, 43, 53; seen once or described 43, 53, 73. Anything higher arrives. A false place is a mishap up to 50, else a similar one. Off target misses by 1d10 × 1d10 per cent of the way, in a direction picked by 1d8. A mishap deals 3d10 force damage to each, and you roll again.',
  },
};

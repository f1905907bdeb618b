import type { LEVEL_0 } from '../../../srd/spells/level0';
import type { SpellTexts } from './spellText';

export const level0En: SpellTexts<typeof LEVEL_0> = {
  'acid-splash': {
    name: 'Acid Splash',
    summary:
      'Splash one creature, or two standing within 5 feet of one another. Each makes a Dexterity save and takes 1d6 acid damage on a failure. Damage grows to 2d6, 3d6 and 4d6 at levels 5, 11 and 17.',
  },
  'chill-touch': {
    name: 'Chill Touch',
    summary:
      'Ranged spell attack: 1d8 necrotic damage, and the target cannot be healed before your next turn begins. An undead you hit also attacks you with disadvantage until your next turn ends. Damage grows to 2d8, 3d8 and 4d8 at levels 5, 11 and 17.',
  },
  'dancing-lights': {
    name: 'Dancing Lights',
    summary:
      'Up to four floating lights, or one glowing Medium figure, each give dim light for 10 feet. A bonus action moves them up to 60 feet. Each must stay within 20 feet of another, and goes out if it leaves the range.',
  },
  druidcraft: {
    name: 'Druidcraft',
    summary:
      'One small trick of nature: show a sign of the local weather for the coming 24 hours; open a bud or a seed pod; make a harmless sight, sound or smell within a 5-foot cube; or light or put out a candle, torch or little campfire.',
  },
  'eldritch-blast': {
    name: 'Eldritch Blast',
    summary:
      'Ranged spell attack with a beam: 1d10 force damage. You fire 2, 3 and 4 beams at levels 5, 11 and 17; each has its own attack roll and may have its own target.',
  },
  'fire-bolt': {
    name: 'Fire Bolt',
    summary:
      'Ranged spell attack on a creature or object: 1d10 fire damage. An unattended object that can burn catches fire. Damage grows to 2d10, 3d10 and 4d10 at levels 5, 11 and 17.',
  },
  guidance: {
    name: 'Guidance',
    summary:
      'A willing creature may add 1d4 to a single ability check, deciding before or after the roll. Using the die ends the spell.',
  },
  light: {
    name: 'Light',
    summary:
      'An object up to 10 feet across shines in any colour: bright light for 20 feet and dim for 20 more. Covering it hides the light. If an enemy has the object, a Dexterity save avoids the spell. Ends if you recast it, or dismiss it with an action.',
  },
  'mage-hand': {
    name: 'Mage Hand',
    summary:
      'With an action, a ghostly hand moves up to 30 feet and handles something: opens what is unlocked, fetches, stows or pours. It lifts 10 pounds at most and can neither attack nor use magic items. It vanishes beyond 30 feet from you, or if you recast or dismiss it.',
  },
  mending: {
    name: 'Mending',
    summary:
      'One crack or rip in an object, up to 1 foot long, closes without a mark. It works on magic items and constructs too, but brings back no lost magic.',
  },
  message: {
    name: 'Message',
    summary:
      'Whisper to one creature, which may whisper back; nobody else hears. It goes round corners, and through walls if you know the target and where it is. Stopped by magical silence, lead, 1 foot of stone, 1 inch of metal or 3 feet of wood.',
  },
  'minor-illusion': {
    name: 'Minor Illusion',
    summary:
      'Make either a sound, up to a scream, or a silent image of an object within a 5-foot cube. Touch exposes the image; so does an action and an Intelligence (Investigation) check against your DC, which also works on the sound. Ends if you recast or dismiss it.',
  },
  'poison-spray': {
    name: 'Poison Spray',
    summary:
      'A puff of gas hits one creature you see. Constitution save: 1d12 poison damage on a failure. Damage grows to 2d12, 3d12 and 4d12 at levels 5, 11 and 17.',
  },
  prestidigitation: {
    name: 'Prestidigitation',
    summary:
      'One trick: harmless sparks, sounds or smells; light or put out a small fire; clean or dirty 1 cubic foot; warm, cool or flavour as much, or leave a mark, for 1 hour; or hold a trinket or small image until your next turn ends. Three lasting tricks can run at once.',
  },
  'produce-flame': {
    name: 'Produce Flame',
    summary:
      'A flame in your palm gives bright light for 10 feet and dim for 10 more. On casting, or later with an action, you may throw it up to 30 feet, ending the spell. Ranged spell attack: 1d8 fire damage. Damage grows to 2d8, 3d8 and 4d8 at levels 5, 11 and 17.',
  },
  'ray-of-frost': {
    name: 'Ray of Frost',
    summary:
      'Ranged spell attack: 1d8 cold damage, and the target loses 10 feet of speed until your next turn begins. Damage grows to 2d8, 3d8 and 4d8 at levels 5, 11 and 17.',
  },
  resistance: {
    name: 'Resistance',
    summary:
      'A willing creature may add 1d4 to a single save, deciding before or after the roll. Using the die ends the spell.',
  },
  'sacred-flame': {
    name: 'Sacred Flame',
    summary:
      'Holy light falls on one creature you see. Dexterity save, with no help from cover: 1d8 radiant damage on a failure. Damage grows to 2d8, 3d8 and 4d8 at levels 5, 11 and 17.',
  },
  shillelagh: {
    name: 'Shillelagh',
    summary:
      'The club or quarterstaff in your hand turns magical and deals 1d8. You may attack and add damage with your spellcasting ability in place of Strength. Ends if you drop the weapon or recast the spell.',
  },
  'shocking-grasp': {
    name: 'Shocking Grasp',
    summary:
      'Melee spell attack, with advantage against metal armour: 1d8 lightning damage, and the target has no reactions until its next turn begins. Damage grows to 2d8, 3d8 and 4d8 at levels 5, 11 and 17.',
  },
  'spare-the-dying': {
    name: 'Spare the Dying',
    summary:
      'A living creature at 0 hit points is stabilised and stops rolling death saves. Undead and constructs gain nothing.',
  },
  thaumaturgy: {
    name: 'Thaumaturgy',
    summary:
      'One small wonder. For 1 minute: a voice three times louder, flames that flicker or change colour, a harmless tremor, or strange eyes. Or at once: a sound from any point, or an unlocked door or window flung open or shut. Three lasting wonders can run together.',
  },
  'true-strike': {
    name: 'True Strike',
    summary:
      'Point at a target to read its defences. If you are still concentrating on your next turn, your first attack on it that turn has advantage.',
  },
  'vicious-mockery': {
    name: 'Vicious Mockery',
    summary:
      'Insult a creature you see that can hear you, in any language. Wisdom save: on a failure, 1d4 psychic damage and disadvantage on its next attack before its next turn ends. Damage grows to 2d4, 3d4 and 4d4 at levels 5, 11 and 17.',
  },
};

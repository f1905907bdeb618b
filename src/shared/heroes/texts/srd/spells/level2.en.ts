import type { LEVEL_2 } from '../../../srd/spells/level2';
import type { SpellTexts } from './spellText';

export const level2En: SpellTexts<typeof LEVEL_2> = {
  'acid-arrow': {
    name: 'Acid Arrow',
    summary:
      'Ranged spell attack: 4d4 acid damage now, and 2d4 more when the target’s next turn ends. A miss still deals half of the first roll, and nothing later. Higher slots: +1d4 to both rolls a level.',
  },
  aid: {
    name: 'Aid',
    summary:
      'Up to three creatures each add 5 to both their current and their maximum hit points while the spell lasts. Higher slots: +5 a level.',
  },
  'alter-self': {
    name: 'Alter Self',
    summary:
      'Take one change, and swap it with an action. Gills: breathe water and swim at your walking speed. New looks: any face, voice and build of your size and basic shape. Claws, fangs or horns: proficient, magical unarmed strikes that deal 1d6, with +1 to hit and damage.',
  },
  'animal-messenger': {
    name: 'Animal Messenger',
    summary:
      'A Tiny beast takes up to 25 words, in your voice, to someone you describe at a place you have been. It covers 50 miles a day flying, or 25 otherwise. The message is lost if time runs out first. Higher slots: +48 hours a level.',
  },
  'arcane-lock': {
    name: 'Arcane Lock',
    summary:
      'A door, window or chest locks against all but you and those you name; the DC to force or pick it rises by 10. A password, if you set one, said within 5 feet frees it for 1 minute. Knock frees it for 10 minutes.',
    material: 'gold dust worth 25 gp',
  },
  'arcanists-magic-aura': {
    name: 'Arcanist’s Magic Aura',
    summary:
      'A willing creature or unattended object misleads detection. Choose either or both: it seems magical, mundane or of another school; or magic takes it for another creature type or alignment. Cast daily for 30 days, it stays until dispelled.',
  },
  augury: {
    name: 'Augury',
    summary:
      'Ask about something you mean to do within 30 minutes. The game master answers good, bad, both or neither. Each repeat before a long rest adds a 25% chance that the answer is random.',
    material: 'divining sticks or bones worth 25 gp',
  },
  barkskin: {
    name: 'Barkskin',
    summary:
      'A willing creature’s skin hardens like bark: whatever it wears, its AC is at least 16.',
  },
  'blindness-deafness': {
    name: 'Blindness/Deafness',
    summary:
      'A creature you see makes a Constitution save; on a failure you leave it blinded or deafened. It repeats the save as each of its turns ends, and a success frees it. Higher slots: +1 target a level.',
  },
  blur: {
    name: 'Blur',
    summary:
      'Your outline wavers, so attacks on you have disadvantage. It does not fool blindsight, truesight or anything else that needs no eyes or pierces illusions.',
  },
  'branding-smite': {
    name: 'Branding Smite',
    summary:
      'Your next weapon hit adds 2d6 radiant damage. For the rest of the spell that target gives dim light for 5 feet and cannot be invisible. Higher slots: +1d6 a level.',
  },
  'calm-emotions': {
    name: 'Calm Emotions',
    summary:
      'Humanoids in a sphere of radius 20 feet make a Charisma save, which they may choose to fail. For each that fails, either suspend its being charmed or frightened, or make it indifferent to enemies you name until it is attacked or it or its friends are hurt.',
  },
  'continual-flame': {
    name: 'Continual Flame',
    summary:
      'An object burns as brightly as a torch, with no heat and no need of air. The flame can be covered, but never put out.',
    material: 'ruby dust worth 50 gp',
  },
  darkness: {
    name: 'Darkness',
    summary:
      'A sphere of radius 15 feet goes black, defeating darkvision and ordinary light. Cast on an object that you hold or that is unattended, it moves with the object and can be covered. It dispels overlapping light from spells up to level 2.',
  },
  darkvision: {
    name: 'Darkvision',
    summary:
      'A willing creature gains darkvision to 60 feet: it sees dim light as bright, and darkness as dim and grey.',
  },
  'detect-thoughts': {
    name: 'Detect Thoughts',
    summary:
      'On casting, and with an action each turn, read one creature’s surface thoughts within 30 feet, or sense hidden minds that near. It needs a language and Intelligence above 3. Another action digs for motives and worries: the target notices, and a successful Wisdom save ends the spell, as does its action to beat you in an Intelligence contest. Lead, 2 feet of rock or 2 inches of metal hides a mind.',
  },
  'enhance-ability': {
    name: 'Enhance Ability',
    summary:
      'A creature has advantage on checks of one ability you pick. Constitution also gives 2d6 temporary hit points; Strength doubles what it can carry; Dexterity makes falls of up to 20 feet harmless unless it is incapacitated. Higher slots: +1 target a level.',
  },
  'enlarge-reduce': {
    name: 'Enlarge/Reduce',
    summary:
      'A creature or unattended object grows or shrinks by one size, gear and all; a Constitution save resists it. Enlarged: advantage on Strength checks and Strength saves, and weapons deal 1d4 more. Reduced: disadvantage on them, and weapons deal 1d4 less, but at least 1.',
  },
  enthrall: {
    name: 'Enthrall',
    summary:
      'Chosen creatures that you see and that hear you make a Wisdom save, with advantage if your side is fighting them. Those that fail have disadvantage on Perception to notice anyone but you while they can hear you. The uncharmable are immune. Ends if you are incapacitated or silenced.',
  },
  'find-steed': {
    name: 'Find Steed',
    summary:
      'A celestial, fey or fiend serves as your warhorse, pony, camel, elk or mastiff. It has Intelligence 6 or more, understands one of your languages, and shares thoughts with you within 1 mile. While you ride, spells aimed only at you can cover it too. It vanishes at 0 hit points or when dismissed; recasting brings it back healed. You have only one.',
  },
  'find-traps': {
    name: 'Find Traps',
    summary:
      'You learn whether any deliberate trap, mechanical or magical, lies within range and in your line of sight, and roughly what it threatens, but not where it is. Natural hazards do not count.',
  },
  'flame-blade': {
    name: 'Flame Blade',
    summary:
      'A sword of flame fills your free hand. An action makes a melee spell attack with it for 3d6 fire damage. It gives bright light for 10 feet and dim for 10 more. If dropped, a bonus action calls it back. Higher slots: +1d6 for every two levels.',
  },
  'flaming-sphere': {
    name: 'Flaming Sphere',
    summary:
      'A ball of fire 5 feet wide appears in a free spot. A bonus action rolls it up to 30 feet, over low obstacles and narrow pits. Whoever it rams, or ends a turn within 5 feet of it, makes a Dexterity save: 2d6 fire damage, half on a success. It gives bright light for 20 feet and dim for 20 more. Unattended things that can burn catch light. Higher slots: +1d6 a level.',
  },
  'gentle-repose': {
    name: 'Gentle Repose',
    summary:
      'A corpse neither rots nor rises as undead, and these days are left out when counting how long it has been dead for spells that restore life.',
  },
  'gust-of-wind': {
    name: 'Gust of Wind',
    summary:
      'Wind blows from you in a line 60 feet long and 10 wide. Whoever starts a turn in it makes a Strength save and is pushed back 15 feet on a failure. Moving towards you there costs double. It scatters gas and snuffs open flames, and lanterns half the time. A bonus action turns it.',
  },
  'heat-metal': {
    name: 'Heat Metal',
    summary:
      'A worked metal object you see deals 2d8 fire damage to anyone touching it, now and whenever you spend a bonus action on later turns. Its bearer then makes a Constitution save, and on a failure drops it if possible. One who keeps it has disadvantage on attacks and checks until your next turn begins. Higher slots: +1d8 a level.',
  },
  'hold-person': {
    name: 'Hold Person',
    summary:
      'A humanoid you see makes a Wisdom save and is paralysed on a failure. It repeats the save as each of its turns ends, and a success frees it. Higher slots: +1 target a level, all within 30 feet of one another.',
  },
  invisibility: {
    name: 'Invisibility',
    summary:
      'A creature turns invisible, with all that it wears and holds, until it makes an attack or casts any spell. Higher slots: +1 target a level.',
  },
  knock: {
    name: 'Knock',
    summary:
      'One lock, bar or jam on an object you see comes undone; an Arcane Lock is lifted for 10 minutes. The bang is heard 300 feet away.',
  },
  'lesser-restoration': {
    name: 'Lesser Restoration',
    summary:
      'Your touch cures one disease, or frees a creature from being one of these: blinded, deafened, paralysed or poisoned.',
  },
  levitate: {
    name: 'Levitate',
    summary:
      'A creature or object of up to 500 pounds floats up as much as 20 feet; a Constitution save resists it. It travels only by pulling itself along things. Each turn you may shift its height by 20 feet, with an action, or with your movement if it is you. It lands softly at the end.',
  },
  'locate-animals-or-plants': {
    name: 'Locate Animals or Plants',
    summary:
      'Name a kind of beast or plant. If there is one within 5 miles, you learn which way the nearest lies and how far.',
  },
  'locate-object': {
    name: 'Locate Object',
    summary:
      'Within 1,000 feet you sense which way an object lies and where it is heading: either one you have seen from 30 feet or closer, or the nearest of a kind. Any lead in between hides it.',
  },
  'magic-mouth': {
    name: 'Magic Mouth',
    summary:
      'An unattended object holds up to 25 words and says them in your voice when something you specify is seen or heard within 30 feet of it. You decide whether it speaks once or every time.',
    material: 'honeycomb, and jade dust worth 10 gp',
  },
  'magic-weapon': {
    name: 'Magic Weapon',
    summary:
      'An ordinary weapon counts as magical and gains +1 to hit and damage. Higher slots: +2 from level 4, +3 from level 6.',
  },
  'mirror-image': {
    name: 'Mirror Image',
    summary:
      'Three doubles surround you. When you are attacked, roll 1d20: the attack goes to a double on 6 or more with three left, 8 with two, 11 with one. A double has AC 10 + your Dexterity modifier, and only a hit destroys it. Attackers who need no eyes or pierce illusions are not fooled.',
  },
  'misty-step': {
    name: 'Misty Step',
    summary: 'You vanish in mist and reappear in a free spot you see, at most 30 feet away.',
  },
  moonbeam: {
    name: 'Moonbeam',
    summary:
      'Dim light fills a cylinder of radius 5 feet, 40 feet high. Whoever starts a turn there, or first enters on a turn, makes a Constitution save: 2d10 radiant damage, half on a success. Shapechangers have disadvantage, and on a failure are held in their true form while in it. An action moves the beam 60 feet. Higher slots: +1d10 a level.',
  },
  'pass-without-trace': {
    name: 'Pass without Trace',
    summary:
      'You and any creatures you pick within 30 feet add 10 to Stealth checks, leave no trail, and can be tracked only by magic.',
  },
  'prayer-of-healing': {
    name: 'Prayer of Healing',
    summary:
      'Up to six creatures you see are each healed for 2d8 + your spellcasting modifier. Undead and constructs gain nothing. Higher slots: +1d8 a level.',
  },
  'protection-from-poison': {
    name: 'Protection from Poison',
    summary:
      'Your touch cancels one poison in a creature. While the spell lasts it resists poison damage and has advantage on saves to avoid being poisoned.',
  },
  'ray-of-enfeeblement': {
    name: 'Ray of Enfeeblement',
    summary:
      'Ranged spell attack: the target’s Strength-based weapon attacks do half their damage. It makes a Constitution save as each of its turns ends, and a success ends the spell.',
  },
  'rope-trick': {
    name: 'Rope Trick',
    summary:
      'Up to 60 feet of rope stands on end, leading to an invisible hideout for eight Medium creatures, who can pull it in after them. They can look out, but no attack or spell passes either way. At the end everything inside falls out.',
  },
  'scorching-ray': {
    name: 'Scorching Ray',
    summary:
      'You fire 3 rays, at one target or several. Each is a ranged spell attack for 2d6 fire damage. Higher slots: +1 ray a level.',
  },
  'see-invisibility': {
    name: 'See Invisibility',
    summary:
      'Invisible creatures and things are plain to you, and whatever is on the Ethereal Plane shows as a ghostly shape.',
  },
  shatter: {
    name: 'Shatter',
    summary:
      'A piercing note fills a sphere of radius 10 feet. Constitution save: 3d8 thunder damage, half on a success. Creatures of stone, crystal or metal have disadvantage. Ordinary unattended objects are damaged too. Higher slots: +1d8 a level.',
  },
  silence: {
    name: 'Silence',
    summary:
      'A sphere of radius 20 feet is utterly soundless. Those wholly inside are deafened and safe from thunder damage, and cannot cast spells that need words.',
  },
  'spider-climb': {
    name: 'Spider Climb',
    summary:
      'A willing creature climbs as fast as it walks, and can cross walls and ceilings without using its hands.',
  },
  'spike-growth': {
    name: 'Spike Growth',
    summary:
      'Hidden thorns make a circle of radius 20 feet difficult terrain. Every 5 feet moved there deals 2d4 piercing damage. Anyone who did not watch the casting needs a Wisdom (Perception) check against your DC to spot the danger.',
  },
  'spiritual-weapon': {
    name: 'Spiritual Weapon',
    summary:
      'A ghostly weapon appears and makes a melee spell attack within 5 feet of itself, for force damage of 1d8 + your spellcasting modifier. On later turns a bonus action moves it 20 feet and attacks again. Higher slots: +1d8 for every two levels.',
  },
  suggestion: {
    name: 'Suggestion',
    summary:
      'Propose something that sounds reasonable, in a sentence or two, to a creature you see that hears and understands you. Wisdom save: on a failure it does its best to comply, at once or on a cue you set. Plainly self-harming ideas fail, and the uncharmable are immune. Ends when the task is done or your side damages it.',
  },
  'warding-bond': {
    name: 'Warding Bond',
    summary:
      'A willing creature gains +1 to AC and saves and resists all damage, but whatever damage it takes, you take too. Ends if you reach 0 hit points, you are over 60 feet apart, it is recast on either of you, or you dismiss it with an action.',
    material: 'two platinum rings worth 100 gp the pair, worn by you both',
  },
  web: {
    name: 'Web',
    summary:
      'Webs, which need support, make a 20-foot cube difficult and lightly obscured. Whoever enters or starts a turn there makes a Dexterity save and is restrained on a failure. Escape takes an action and a Strength check against your DC. Flame clears a 5-foot cube in a round, with 2d4 fire damage to anyone starting a turn in it.',
  },
  'zone-of-truth': {
    name: 'Zone of Truth',
    summary:
      'The zone is a sphere of radius 15 feet. Whoever starts a turn there, or first enters on a turn, makes a Charisma save, and you know the result. One who fails cannot knowingly lie there, but is aware of it and may dodge questions or keep silent.',
  },
};

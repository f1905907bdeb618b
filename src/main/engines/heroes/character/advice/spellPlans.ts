// The spells that a sensible player takes: a line for each spell level, with some damage, some
// defence and some use near its start. Where a line runs out, any spell on offer will do.
import type { ClassId } from '#shared/heroes/classes';
import type { SpellId } from '#shared/heroes/srd/spells/index';
import type { Wishes } from './wishes';

// prettier-ignore
export const SPELL_PLANS: Partial<Record<ClassId, Wishes<SpellId>>> = {
  bard: [
    'vicious-mockery', ['minor-illusion', 'mage-hand'], 'prestidigitation', 'message',
    'healing-word', ['hideous-laughter', 'sleep', 'bane'], 'thunderwave', ['detect-magic', 'disguise-self', 'charm-person'], 'feather-fall',
    ['shatter', 'heat-metal'], ['suggestion', 'invisibility'], 'hold-person', 'lesser-restoration',
    'hypnotic-pattern', 'dispel-magic', ['tiny-hut', 'fear'], 'sending',
    'polymorph', 'dimension-door', 'greater-invisibility',
    'animate-objects', 'greater-restoration', 'mass-cure-wounds', 'hold-monster', 'raise-dead',
    'mass-suggestion', 'irresistible-dance', 'true-seeing',
    'forcecage', 'teleport', 'resurrection',
    ['feeblemind', 'dominate-monster'], 'glibness',
    ['foresight', 'true-polymorph'],
  ],
  cleric: [
    'sacred-flame', 'guidance', ['light', 'thaumaturgy', 'spare-the-dying'], 'mending',
    'guiding-bolt', 'healing-word', 'shield-of-faith', 'detect-magic', 'command', 'sanctuary', 'bless', 'cure-wounds', 'inflict-wounds',
    ['hold-person', 'aid'], 'prayer-of-healing', 'silence', 'spiritual-weapon', 'augury',
    'spirit-guardians', 'dispel-magic', 'mass-healing-word', 'revivify', 'sending', 'remove-curse', 'protection-from-energy',
    'banishment', 'freedom-of-movement', 'stone-shape', 'locate-creature',
    'greater-restoration', 'flame-strike', 'commune', 'insect-plague', 'scrying',
    'heal', ['harm', 'blade-barrier'], 'heroes-feast', 'word-of-recall',
    'fire-storm', 'resurrection', 'divine-word', 'regenerate',
    'holy-aura', 'antimagic-field', 'earthquake',
    'mass-heal', 'true-resurrection', 'gate',
  ],
  druid: [
    'produce-flame', 'guidance', 'druidcraft', 'poison-spray', 'mending', 'resistance',
    'healing-word', ['entangle', 'faerie-fire'], 'thunderwave', 'goodberry', ['speak-with-animals', 'detect-magic'], 'cure-wounds', 'fog-cloud',
    ['moonbeam', 'flaming-sphere'], 'pass-without-trace', 'lesser-restoration', 'spike-growth', 'heat-metal', 'hold-person',
    'call-lightning', 'dispel-magic', 'conjure-animals', 'plant-growth', 'protection-from-energy', 'sleet-storm', 'water-breathing',
    'polymorph', ['ice-storm', 'wall-of-fire', 'blight'], 'stoneskin', 'freedom-of-movement',
    'mass-cure-wounds', 'greater-restoration', 'insect-plague', 'wall-of-stone', 'conjure-elemental',
    'heal', 'sunbeam', 'transport-via-plants', 'heroes-feast',
    'fire-storm', 'regenerate', 'reverse-gravity',
    'sunburst', 'feeblemind', 'animal-shapes',
    ['foresight', 'shapechange'], 'true-resurrection',
  ],
  paladin: [
    'bless', 'shield-of-faith', 'cure-wounds', 'command', 'divine-favor', 'heroism', 'detect-magic',
    'find-steed', 'aid', 'branding-smite', 'magic-weapon',
    'revivify', 'remove-curse', 'daylight', 'create-food-and-water', 'magic-circle',
    'banishment', 'death-ward', 'locate-creature',
    'raise-dead', 'dispel-evil-and-good', 'geas',
  ],
  ranger: [
    'hunters-mark', ['cure-wounds', 'goodberry'], ['fog-cloud', 'longstrider', 'speak-with-animals'],
    'pass-without-trace', 'spike-growth', 'lesser-restoration', 'silence',
    'conjure-animals', 'protection-from-energy', 'plant-growth',
    'freedom-of-movement', 'conjure-woodland-beings', 'stoneskin',
    'tree-stride', 'commune-with-nature',
  ],
  sorcerer: [
    'fire-bolt', 'mage-hand', 'prestidigitation', ['ray-of-frost', 'shocking-grasp'], 'minor-illusion', 'light', 'message',
    ['burning-hands', 'magic-missile'], 'shield', ['sleep', 'charm-person', 'detect-magic'],
    'scorching-ray', 'misty-step', ['web', 'suggestion', 'invisibility'], 'mirror-image',
    'fireball', 'counterspell', ['haste', 'fly'], 'hypnotic-pattern',
    ['polymorph', 'greater-invisibility'], 'wall-of-fire', 'banishment',
    'cone-of-cold', ['hold-monster', 'animate-objects', 'telekinesis'],
    ['chain-lightning', 'disintegrate'],
    ['delayed-blast-fireball', 'fire-storm'], 'teleport',
    ['incendiary-cloud', 'sunburst'],
    ['meteor-swarm', 'wish'],
  ],
  warlock: [
    'eldritch-blast', ['minor-illusion', 'mage-hand'], 'prestidigitation', 'chill-touch',
    'hellish-rebuke', ['command', 'charm-person'], 'burning-hands', 'protection-from-evil-and-good',
    ['scorching-ray', 'shatter'], 'misty-step', ['invisibility', 'hold-person', 'suggestion'], 'mirror-image',
    'fireball', 'counterspell', ['hypnotic-pattern', 'fly'], 'dispel-magic',
    ['banishment', 'wall-of-fire'], 'dimension-door', 'fire-shield',
    'hold-monster', 'flame-strike', 'scrying', 'dream',
    ['mass-suggestion', 'circle-of-death'],
    ['forcecage', 'finger-of-death'],
    ['feeblemind', 'dominate-monster'],
    ['foresight', 'true-polymorph', 'power-word-kill'],
  ],
  wizard: [
    'fire-bolt', 'mage-hand', ['minor-illusion', 'prestidigitation', 'light'], 'ray-of-frost', 'message',
    'magic-missile', 'shield', 'mage-armor', 'sleep', ['burning-hands', 'thunderwave'], 'detect-magic', 'find-familiar', 'feather-fall', 'identify', 'hideous-laughter',
    'misty-step', ['scorching-ray', 'shatter'], 'web', 'invisibility', 'mirror-image', 'hold-person', 'suggestion',
    'fireball', 'counterspell', ['fly', 'haste'], 'dispel-magic', 'lightning-bolt', 'hypnotic-pattern', 'tiny-hut',
    ['ice-storm', 'wall-of-fire'], 'polymorph', 'dimension-door', 'greater-invisibility', 'banishment',
    'cone-of-cold', 'wall-of-force', 'arcane-hand', 'telekinesis', 'teleportation-circle', 'scrying',
    'chain-lightning', 'globe-of-invulnerability', 'disintegrate', 'true-seeing', 'contingency',
    ['delayed-blast-fireball', 'forcecage'], 'teleport', 'prismatic-spray', 'plane-shift',
    'sunburst', 'maze', 'mind-blank', 'feeblemind',
    'meteor-swarm', 'wish', 'foresight', 'time-stop',
  ],
};

/** For a choice among the spells of every class. */
// prettier-ignore
export const BORROWED_SPELLS: Wishes<SpellId> = [
  'guidance', ['vicious-mockery', 'sacred-flame'], ['message', 'light', 'spare-the-dying'],
  'find-familiar', 'detect-magic', 'identify',
  'counterspell', 'fireball', 'revivify',
  'banishment',
  'wall-of-force', 'cone-of-cold',
  'heal', 'chain-lightning',
  'simulacrum', 'reverse-gravity',
  'sunburst', 'maze',
  'wish',
];

/** For a cantrip cast with an ability that the hero may lack: those that ask for no roll. */
export const HANDY_CANTRIPS: Wishes<SpellId> = [
  ['minor-illusion', 'prestidigitation', 'mage-hand', 'message'],
];

/** Worth casting without a slot again and again. */
export const MASTERED_SPELLS: Wishes<SpellId> = [
  'shield',
  'misty-step',
  'fireball',
  'counterspell',
];

/** How a caster's spells are shared out among the spell levels, from cantrips up. */
export const SHARES = [0, 5, 3, 4, 3, 3, 2, 2, 1.5, 1.5];

import type { Spell } from './spell';

// prettier-ignore
export const LEVEL_0 = {
  'acid-splash':     { level: 0, school: 'conjuration', classes: ['sorcerer', 'wizard'], time: 'action', range: 60, components: 'VS', duration: 'instant', save: { ability: 'dexterity', success: 'negates' }, damage: [{ dice: [1, 6], type: 'acid' }], growth: 'dice' },
  'chill-touch':     { level: 0, school: 'necromancy', classes: ['sorcerer', 'warlock', 'wizard'], time: 'action', range: 120, components: 'VS', duration: [1, 'round'], attack: 'ranged', damage: [{ dice: [1, 8], type: 'necrotic' }], growth: 'dice' },
  'dancing-lights':  { level: 0, school: 'evocation', classes: ['bard', 'sorcerer', 'wizard'], time: 'action', range: 120, components: 'VSM', duration: [1, 'minute'], concentration: true },
  druidcraft:        { level: 0, school: 'transmutation', classes: ['druid'], time: 'action', range: 30, components: 'VS', duration: 'instant' },
  'eldritch-blast':  { level: 0, school: 'evocation', classes: ['warlock'], time: 'action', range: 120, components: 'VS', duration: 'instant', attack: 'ranged', shots: { count: 1 }, damage: [{ dice: [1, 10], type: 'force' }], growth: 'shots' },
  'fire-bolt':       { level: 0, school: 'evocation', classes: ['sorcerer', 'wizard'], time: 'action', range: 120, components: 'VS', duration: 'instant', attack: 'ranged', damage: [{ dice: [1, 10], type: 'fire' }], growth: 'dice' },
  guidance:          { level: 0, school: 'divination', classes: ['cleric', 'druid'], time: 'action', range: 'touch', components: 'VS', duration: [1, 'minute'], concentration: true, otherDice: [[1, 4]] },
  light:             { level: 0, school: 'evocation', classes: ['bard', 'cleric', 'sorcerer', 'wizard'], time: 'action', range: 'touch', components: 'VM', duration: [1, 'hour'], save: { ability: 'dexterity', success: 'negates' } },
  'mage-hand':       { level: 0, school: 'conjuration', classes: ['bard', 'sorcerer', 'warlock', 'wizard'], time: 'action', range: 30, components: 'VS', duration: [1, 'minute'] },
  mending:           { level: 0, school: 'transmutation', classes: ['bard', 'cleric', 'druid', 'sorcerer', 'wizard'], time: [1, 'minute'], range: 'touch', components: 'VSM', duration: 'instant' },
  message:           { level: 0, school: 'transmutation', classes: ['bard', 'sorcerer', 'wizard'], time: 'action', range: 120, components: 'VSM', duration: [1, 'round'] },
  'minor-illusion':  { level: 0, school: 'illusion', classes: ['bard', 'sorcerer', 'warlock', 'wizard'], time: 'action', range: 30, components: 'SM', duration: [1, 'minute'], area: { shape: 'cube', feet: 5 } },
  'poison-spray':    { level: 0, school: 'conjuration', classes: ['druid', 'sorcerer', 'warlock', 'wizard'], time: 'action', range: 10, components: 'VS', duration: 'instant', save: { ability: 'constitution', success: 'negates' }, damage: [{ dice: [1, 12], type: 'poison' }], growth: 'dice' },
  prestidigitation:  { level: 0, school: 'transmutation', classes: ['bard', 'sorcerer', 'warlock', 'wizard'], time: 'action', range: 10, components: 'VS', duration: [1, 'hour'] },
  'produce-flame':   { level: 0, school: 'conjuration', classes: ['druid'], time: 'action', range: 'self', components: 'VS', duration: [10, 'minute'], attack: 'ranged', damage: [{ dice: [1, 8], type: 'fire' }], growth: 'dice' },
  'ray-of-frost':    { level: 0, school: 'evocation', classes: ['sorcerer', 'wizard'], time: 'action', range: 60, components: 'VS', duration: 'instant', attack: 'ranged', damage: [{ dice: [1, 8], type: 'cold' }], growth: 'dice' },
  resistance:        { level: 0, school: 'abjuration', classes: ['cleric', 'druid'], time: 'action', range: 'touch', components: 'VSM', duration: [1, 'minute'], concentration: true, otherDice: [[1, 4]] },
  'sacred-flame':    { level: 0, school: 'evocation', classes: ['cleric'], time: 'action', range: 60, components: 'VS', duration: 'instant', save: { ability: 'dexterity', success: 'negates' }, damage: [{ dice: [1, 8], type: 'radiant' }], growth: 'dice' },
  shillelagh:        { level: 0, school: 'transmutation', classes: ['druid'], time: 'bonus-action', range: 'touch', components: 'VSM', duration: [1, 'minute'], otherDice: [[1, 8]] },
  'shocking-grasp':  { level: 0, school: 'evocation', classes: ['sorcerer', 'wizard'], time: 'action', range: 'touch', components: 'VS', duration: 'instant', attack: 'melee', damage: [{ dice: [1, 8], type: 'lightning' }], growth: 'dice' },
  'spare-the-dying': { level: 0, school: 'necromancy', classes: ['cleric'], time: 'action', range: 'touch', components: 'VS', duration: 'instant' },
  thaumaturgy:       { level: 0, school: 'transmutation', classes: ['cleric'], time: 'action', range: 30, components: 'V', duration: [1, 'minute'] },
  'true-strike':     { level: 0, school: 'divination', classes: ['bard', 'sorcerer', 'warlock', 'wizard'], time: 'action', range: 30, components: 'S', duration: [1, 'round'], concentration: true },
  'vicious-mockery': { level: 0, school: 'enchantment', classes: ['bard'], time: 'action', range: 60, components: 'V', duration: 'instant', save: { ability: 'wisdom', success: 'negates' }, damage: [{ dice: [1, 4], type: 'psychic' }], growth: 'dice' },
} satisfies Record<string, Spell>;

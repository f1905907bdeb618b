import type { Spell } from './spell';

// prettier-ignore
export const LEVEL_8 = {
  'animal-shapes':      { level: 8, school: 'transmutation', classes: ['druid'], time: 'action', range: 30, components: 'VS', duration: [24, 'hour'], concentration: true },
  'antimagic-field':    { level: 8, school: 'abjuration', classes: ['cleric', 'wizard'], time: 'action', range: 'self', components: 'VSM', duration: [1, 'hour'], concentration: true, area: { shape: 'sphere', feet: 10 } },
  'antipathy-sympathy': { level: 8, school: 'enchantment', classes: ['druid', 'wizard'], time: [1, 'hour'], range: 60, components: 'VSM', duration: [10, 'day'], save: { ability: 'wisdom', success: 'negates' } },
  clone:                { level: 8, school: 'necromancy', classes: ['wizard'], time: [1, 'hour'], range: 'touch', components: 'VSM', material: { cost: 3000, consumed: true }, duration: 'instant' },
  'control-weather':    { level: 8, school: 'transmutation', classes: ['cleric', 'druid', 'wizard'], time: [10, 'minute'], range: 'self', components: 'VSM', duration: [8, 'hour'], concentration: true, otherDice: [[1, 4]] },
  demiplane:            { level: 8, school: 'conjuration', classes: ['warlock', 'wizard'], time: 'action', range: 60, components: 'S', duration: [1, 'hour'] },
  'dominate-monster':   { level: 8, school: 'enchantment', classes: ['bard', 'sorcerer', 'warlock', 'wizard'], time: 'action', range: 60, components: 'VS', duration: [1, 'hour'], concentration: true, save: { ability: 'wisdom', success: 'negates' }, higherSlot: 'duration' },
  earthquake:           { level: 8, school: 'evocation', classes: ['cleric', 'druid', 'sorcerer'], time: 'action', range: 500, components: 'VSM', duration: [1, 'minute'], concentration: true, area: { shape: 'circle', feet: 100 }, save: { ability: 'dexterity', success: 'negates' }, otherDamage: [{ flat: 50, type: 'bludgeoning' }, { dice: [5, 6], type: 'bludgeoning' }], otherDice: [[1, 6], [1, 10]], otherSaves: ['constitution'] },
  feeblemind:           { level: 8, school: 'enchantment', classes: ['bard', 'druid', 'warlock', 'wizard'], time: 'action', range: 150, components: 'VSM', duration: 'instant', save: { ability: 'intelligence', success: 'partial' }, damage: [{ dice: [4, 6], type: 'psychic' }] },
  glibness:             { level: 8, school: 'transmutation', classes: ['bard', 'warlock'], time: 'action', range: 'self', components: 'V', duration: [1, 'hour'] },
  'holy-aura':          { level: 8, school: 'abjuration', classes: ['cleric'], time: 'action', range: 'self', components: 'VSM', material: { cost: 1000, consumed: false }, duration: [1, 'minute'], concentration: true, area: { shape: 'sphere', feet: 30 }, save: { ability: 'constitution', success: 'negates' } },
  'incendiary-cloud':   { level: 8, school: 'conjuration', classes: ['sorcerer', 'wizard'], time: 'action', range: 150, components: 'VS', duration: [1, 'minute'], concentration: true, area: { shape: 'sphere', feet: 20 }, save: { ability: 'dexterity', success: 'half' }, damage: [{ dice: [10, 8], type: 'fire' }] },
  maze:                 { level: 8, school: 'conjuration', classes: ['wizard'], time: 'action', range: 60, components: 'VS', duration: [10, 'minute'], concentration: true },
  'mind-blank':         { level: 8, school: 'abjuration', classes: ['bard', 'wizard'], time: 'action', range: 'touch', components: 'VS', duration: [24, 'hour'] },
  'power-word-stun':    { level: 8, school: 'enchantment', classes: ['bard', 'sorcerer', 'warlock', 'wizard'], time: 'action', range: 60, components: 'V', duration: 'instant', save: { ability: 'constitution', success: 'ends' } },
  sunburst:             { level: 8, school: 'evocation', classes: ['druid', 'sorcerer', 'wizard'], time: 'action', range: 150, components: 'VSM', duration: 'instant', area: { shape: 'sphere', feet: 60 }, save: { ability: 'constitution', success: 'half' }, damage: [{ dice: [12, 6], type: 'radiant' }] },
} satisfies Record<string, Spell>;

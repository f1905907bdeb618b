import type { Spell } from './spell';

// prettier-ignore
export const LEVEL_9 = {
  'astral-projection':  { level: 9, school: 'necromancy', classes: ['cleric', 'warlock', 'wizard'], time: [1, 'hour'], range: 10, components: 'VSM', material: { cost: 1100, consumed: true }, duration: 'special' },
  foresight:            { level: 9, school: 'divination', classes: ['bard', 'druid', 'warlock', 'wizard'], time: [1, 'minute'], range: 'touch', components: 'VSM', duration: [8, 'hour'] },
  gate:                 { level: 9, school: 'conjuration', classes: ['cleric', 'sorcerer', 'wizard'], time: 'action', range: 60, components: 'VSM', material: { cost: 5000, consumed: false }, duration: [1, 'minute'], concentration: true },
  imprisonment:         { level: 9, school: 'abjuration', classes: ['warlock', 'wizard'], time: [1, 'minute'], range: 30, components: 'VSM', material: { cost: 500, consumed: false }, duration: 'until-dispelled', save: { ability: 'wisdom', success: 'negates' } },
  'mass-heal':          { level: 9, school: 'evocation', classes: ['cleric'], time: 'action', range: 60, components: 'VS', duration: 'instant', healing: { flat: 700 } },
  'meteor-swarm':       { level: 9, school: 'evocation', classes: ['sorcerer', 'wizard'], time: 'action', range: { miles: 1 }, components: 'VS', duration: 'instant', area: { shape: 'sphere', feet: 40 }, save: { ability: 'dexterity', success: 'half' }, damage: [{ dice: [20, 6], type: 'fire' }, { dice: [20, 6], type: 'bludgeoning' }] },
  'power-word-kill':    { level: 9, school: 'enchantment', classes: ['bard', 'sorcerer', 'warlock', 'wizard'], time: 'action', range: 60, components: 'V', duration: 'instant' },
  'prismatic-wall':     { level: 9, school: 'abjuration', classes: ['wizard'], time: 'action', range: 60, components: 'VS', duration: [10, 'minute'], area: { shape: 'wall', feet: 90 }, save: { ability: 'dexterity', success: 'half' }, damage: [{ dice: [10, 6], type: ['fire', 'acid', 'lightning', 'poison', 'cold'] }], otherSaves: ['constitution', 'wisdom'] },
  shapechange:          { level: 9, school: 'transmutation', classes: ['druid', 'wizard'], time: 'action', range: 'self', components: 'VSM', material: { cost: 1500, consumed: false }, duration: [1, 'hour'], concentration: true },
  'storm-of-vengeance': { level: 9, school: 'conjuration', classes: ['druid'], time: 'action', range: 'sight', components: 'VS', duration: [1, 'minute'], concentration: true, area: { shape: 'circle', feet: 360 }, save: { ability: 'constitution', success: 'negates' }, damage: [{ dice: [2, 6], type: 'thunder' }], otherDamage: [{ dice: [1, 6], type: 'acid' }, { dice: [10, 6], type: 'lightning' }, { dice: [2, 6], type: 'bludgeoning' }, { dice: [1, 6], type: 'cold' }], otherSaves: ['dexterity'] },
  'time-stop':          { level: 9, school: 'transmutation', classes: ['sorcerer', 'wizard'], time: 'action', range: 'self', components: 'V', duration: 'instant', otherDice: [[1, 4]] },
  'true-polymorph':     { level: 9, school: 'transmutation', classes: ['bard', 'warlock', 'wizard'], time: 'action', range: 30, components: 'VSM', duration: [1, 'hour'], concentration: true, save: { ability: 'wisdom', success: 'negates' } },
  'true-resurrection':  { level: 9, school: 'necromancy', classes: ['cleric', 'druid'], time: [1, 'hour'], range: 'touch', components: 'VSM', material: { cost: 25000, consumed: true }, duration: 'instant' },
  weird:                { level: 9, school: 'illusion', classes: ['wizard'], time: 'action', range: 120, components: 'VS', duration: [1, 'minute'], concentration: true, area: { shape: 'sphere', feet: 30 }, save: { ability: 'wisdom', success: 'negates' }, damage: [{ dice: [4, 10], type: 'psychic' }] },
  wish:                 { level: 9, school: 'conjuration', classes: ['sorcerer', 'wizard'], time: 'action', range: 'self', components: 'V', duration: 'instant', otherDamage: [{ dice: [1, 10], type: 'necrotic' }], otherDice: [[2, 4]] },
} satisfies Record<string, Spell>;

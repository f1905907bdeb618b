// What the outpost may take from the heroes' window.
export { default as PipDie } from './dice/PipDie.vue';
export { default as CharacterSheet } from './sheet/CharacterSheet.vue';
export { heroFigure } from './figure/heroFigure';

// The heroes' components that the outpost may show. Apart from `index`, which loads without Vue.
export { default as PipDie } from './dice/PipDie.vue';
export { default as CharacterSheet } from './sheet/CharacterSheet.vue';

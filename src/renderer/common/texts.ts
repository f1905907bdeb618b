import { computed } from 'vue';
import { TEXTS } from '#shared/texts/index';
import { useView } from './bridge';

const shell = useView('shell');

/** The texts in the player's language: `t.farm.…` in a template, `t.value.farm.…` in a script. */
export const t = computed(() => TEXTS[shell.value.language]);

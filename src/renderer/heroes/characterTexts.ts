import { computed, defineAsyncComponent, type Component } from 'vue';
import { characterTextsOf, loadCharacterTexts } from '#shared/heroes/texts/character/index';
import { LANGUAGES } from '#shared/language';
import { t } from '../common/texts';

/** `t`, with the texts of complete characters. For what `withCharacterTexts` loads, and its parts. */
export const tc = computed(() => characterTextsOf(t.value));

/** A component that is fetched when first shown, together with those texts in both languages. */
export function withCharacterTexts<Loaded extends Component>(
  load: () => Promise<{ default: Loaded }>,
): Loaded {
  return defineAsyncComponent(async () => {
    const [loaded] = await Promise.all([load(), ...LANGUAGES.map(loadCharacterTexts)]);
    return loaded.default;
  });
}

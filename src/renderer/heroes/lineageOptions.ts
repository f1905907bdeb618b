import type { SelectedHero } from '#shared/heroes/views';
import { orNone } from '../common/options';
import { t } from '../common/texts';

/** Only a hero with no level can do without a race, a class or a background. */
export function optionsFor<Id>(
  hero: SelectedHero,
  options: { value: Id; label: string }[],
): { value: Id | undefined; label: string }[] {
  return hero.full ? options : orNone(t.value.heroes.form.none, options);
}

import type { CharacterEdit } from '#shared/heroes/character/edits';
import type { SelectedHero } from '#shared/heroes/views';
import type { Result } from '#shared/result';
import { request } from '../../common/bridge';
import { send } from '../../common/send';

/** The selected hero, when that is a complete character. */
export type CharacterView = SelectedHero & Required<Pick<SelectedHero, 'full' | 'questions'>>;

export function isCharacter(hero: SelectedHero | undefined): hero is CharacterView {
  return hero?.full !== undefined;
}

export function change({ id }: CharacterView, edit: CharacterEdit): Promise<Result<unknown>> {
  return send('heroes.editCharacter', { id, edit });
}

/** The same for a field, which shows a refusal itself. */
export function commit({ id }: CharacterView, edit: CharacterEdit): Promise<Result<unknown>> {
  return request('heroes.editCharacter', { id, edit });
}

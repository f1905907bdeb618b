import type { FigureId } from '#shared/heroes/character/model';
import type { FullSheet } from '#shared/heroes/character/sheet';
import { figureName } from '#shared/heroes/texts/character/figures';
import type { CharacterTexts } from '#shared/heroes/texts/character/index';

/** What a figure is called, with the attack, resource or feature that it belongs to. */
export function overrideName(t: CharacterTexts, sheet: FullSheet, id: FigureId): string {
  const owner =
    sheet.attacks.find(({ toHit, save, damage }) =>
      [toHit, save?.difficulty, damage?.bonus].some((figure) => figure?.id === id),
    ) ??
    sheet.resources.find(({ max }) => max.id === id) ??
    sheet.features.find(({ difficulty }) => difficulty?.id === id);
  return figureName(t, id, owner?.term);
}

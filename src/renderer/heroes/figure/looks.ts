// Between the player's choices and a figure's parts, in both directions.
import type { Look } from '#shared/heroes/look';
import type { Figure } from '../../art/figure/figure';
import { CLOTH_COLOURS, HAIR_COLOURS, SKINS } from '../../art/figure/palette';

export const SWATCHES = { hair: HAIR_COLOURS, skin: SKINS, cloth: CLOTH_COLOURS };

export function withLook(figure: Figure, look: Look): Figure {
  const { hairstyle, beard, eyes, hat, hair, skin, cloth } = look;
  return {
    ...figure,
    ...(hairstyle && { hairstyle: hairstyle === 'none' ? undefined : hairstyle }),
    ...(beard && { beard: beard === 'none' ? undefined : beard }),
    ...(eyes && { eyes }),
    ...(hat === 'off' && { hat: undefined }),
    ...(hair && { hair: HAIR_COLOURS[hair] }),
    ...(skin && { skin: SKINS[skin] }),
    ...(cloth && { cloth: CLOTH_COLOURS[cloth], cloak: CLOTH_COLOURS[cloth] }),
  };
}

/** The choices that a figure shows. A dragon's scales may be none of the skins on offer. */
export function choicesShown(figure: Figure): Partial<Record<keyof Look, string>> {
  const nameOf = (slot: keyof typeof SWATCHES): string | undefined =>
    Object.entries(SWATCHES[slot]).find(([, colour]) => colour === figure[slot])?.[0];
  return {
    hairstyle: figure.hairstyle ?? 'none',
    beard: figure.beard ?? 'none',
    eyes: figure.eyes,
    hair: nameOf('hair'),
    skin: nameOf('skin'),
    cloth: nameOf('cloth'),
  };
}

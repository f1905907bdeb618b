import type { Box } from '../geometry';
import type { Layer } from '../shapes';
import { drawFigure } from './draw';
import type { Figure } from './figure';
import type { Pose } from './poses';

/** The picture's edge would cut these into stray pieces. */
const EMPTY_HANDS = { weapon: undefined, secondWeapon: undefined, shield: undefined };

/** The figure, and the square round its head and shoulders. */
export function drawPortrait(
  figure: Figure,
  pose?: Pose,
  progress?: number,
): { layers: Layer[]; box: Box } {
  const { layers, anchors } = drawFigure({ ...figure, ...EMPTY_HANDS }, pose, progress);
  const [x, y] = anchors.face;
  return { layers, box: { x: x - 43, y: y - 43, width: 82, height: 82 } };
}

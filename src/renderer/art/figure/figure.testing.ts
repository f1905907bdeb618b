import { apply, IDENTITY, within } from '../geometry';
import { drawFigure } from './draw';

/** What a figure looks like: two are drawn alike only if this is equal. */
export const pictureOf = (figure, pose, progress) =>
  JSON.stringify(drawFigure(figure, pose, progress).layers);

const NUMBERS_OF = { m: 2, l: 2, h: 1, v: 1, q: 4, c: 6, a: 7, z: 0 };

/** The points that a path passes through, without its control points. */
function pointsOf(d) {
  let [x, y] = [0, 0];
  return d.match(/[a-df-z][^a-df-z]*/gi).map((step) => {
    const kind = step[0].toLowerCase();
    const numbers = (step.match(/-?\d*\.?\d+(e-?\d+)?/g) ?? []).map(Number);
    if (numbers.length !== NUMBERS_OF[kind]) throw new Error(`A bad step ${step} in ${d}`);
    const [fromX, fromY] = step[0] === kind ? [x, y] : [0, 0];
    if (kind === 'h') x = fromX + numbers[0];
    else if (kind === 'v') y = fromY + numbers[0];
    else if (kind !== 'z') [x, y] = [fromX + numbers.at(-2), fromY + numbers.at(-1)];
    return [x, y];
  });
}

/** The points of a figure's outline that lie outside a box. */
export const pointsOutside = (box, figure, pose, progress) =>
  edgesOutside(box, drawFigure(figure, pose, progress).layers);

export function edgesOutside(box, layers) {
  return layers
    .flatMap(({ shapes, matrix }) =>
      shapes
        .filter(({ hasEdge }) => hasEdge)
        .flatMap((shape) =>
          pointsOf(shape.d).map((point) => apply(within(matrix, shape.matrix ?? IDENTITY), point)),
        ),
    )
    .filter(([x, y]) => x < box.x || x > box.x + box.width || y < box.y || y > box.y + box.height);
}

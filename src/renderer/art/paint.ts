import { LINE, silhouette, type Layer, type Shape } from './shapes';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/**
 * Paints on a canvas, at its current transform.
 * @param rim a further outline round the whole picture
 */
export function paintLayers(
  context: Context,
  layers: Layer[],
  rim?: { colour: string; width: number },
): void {
  const under = rim ? silhouette(layers, rim.colour, rim.width + 1) : [];
  for (const { shapes, matrix } of [...under, ...layers]) {
    context.save();
    context.transform(...matrix);
    for (const shape of shapes) paintShape(context, shape);
    context.restore();
  }
}

function paintShape(context: Context, shape: Shape): void {
  const path = new Path2D(shape.d);
  const stroke = (colour: string, width: number): void => {
    context.lineCap = context.lineJoin = 'round';
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke(path);
  };

  if (shape.matrix) {
    context.save();
    context.transform(...shape.matrix);
  }
  if (shape.fill) {
    context.fillStyle = shape.fill;
    context.fill(path, shape.evenOdd ? 'evenodd' : 'nonzero');
  }
  if (shape.inside) {
    context.save();
    context.clip(path);
    for (const inner of shape.inside) paintShape(context, inner);
    context.restore();
  }
  const width = shape.width ?? LINE;
  if (shape.stroke) stroke(shape.stroke, width);
  if (shape.core) stroke(shape.core, width - 2 * LINE);
  if (shape.matrix) context.restore();
}

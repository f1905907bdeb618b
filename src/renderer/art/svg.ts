import { h, type VNode } from 'vue';
import type { Matrix } from './geometry';
import { LINE, type Layer, type Shape } from './shapes';

const transformOf = (matrix?: Matrix): string | undefined => matrix && `matrix(${matrix.join()})`;

/**
 * The layers as one SVG group.
 * @param id unique on the page: the names of clipping paths start with it
 */
export function svgOf(layers: Layer[], id: string): VNode {
  let clips = 0;

  function nodesOf({ d, fill, stroke, width = LINE, core, inside, ...shape }: Shape): VNode[] {
    const path = (attributes: object): VNode =>
      h('path', { d, transform: transformOf(shape.matrix), ...attributes });
    const filled = { fill, 'fill-rule': shape.evenOdd ? 'evenodd' : undefined };
    const stroked = { stroke, 'stroke-width': width };

    if (core) return [path(stroked), path({ stroke: core, 'stroke-width': width - 2 * LINE })];
    if (!inside) return [path({ ...filled, ...stroked })];
    const clip = `${id}-${clips++}`;
    const clipped = { 'clip-path': `url(#${clip})`, transform: transformOf(shape.matrix) };
    return [
      path(filled),
      h('clipPath', { id: clip }, [h('path', { d })]),
      h('g', clipped, inside.flatMap(nodesOf)),
      path(stroked),
    ];
  }

  return h(
    'g',
    { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
    layers.map(({ shapes, matrix }) =>
      h('g', { transform: transformOf(matrix) }, shapes.flatMap(nodesOf)),
    ),
  );
}

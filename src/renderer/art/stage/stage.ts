import { Bitmaps } from './bitmaps';
import { merged, overlap, type Patch } from './patches';
import type { Drawing, Sprite } from './sprite';

/** The bitmaps kept may add up to this many canvases. */
const CANVASES_KEPT = { lasting: 8, fleeting: 8 };

/** A sprite in pixels. */
interface Stamp extends Required<Omit<Sprite, 'size'>> {
  scale: number;
  patch: Patch;
}

/**
 * Shows pictures on a canvas. Without a GPU a whole canvas takes too long to paint, so each
 * drawing is painted once, and only the patches where two pictures differ are stamped again.
 */
export class Stage {
  readonly #context: CanvasRenderingContext2D;
  readonly #scale: number;
  readonly #scenery = new Bitmaps(0);
  readonly #lasting: Bitmaps;
  readonly #fleeting: Bitmaps;
  /** Most of a picture's sprites are the very same as in the frame before. */
  readonly #stamps = new WeakMap<Sprite, [string, Stamp]>();
  #backdrop: Drawing | undefined;
  #shown = new Map<string, Stamp>();

  /** @param scale how many of the canvas's pixels make one unit of a drawing. */
  constructor(canvas: HTMLCanvasElement, scale: number) {
    const context = canvas.getContext('2d', { alpha: false });
    if (!context) throw new Error('No 2D canvas');
    this.#context = context;
    this.#scale = scale;
    this.#lasting = new Bitmaps(CANVASES_KEPT.lasting * canvas.width * canvas.height);
    this.#fleeting = new Bitmaps(CANVASES_KEPT.fleeting * canvas.width * canvas.height);
  }

  show(backdrop: Drawing, sprites: Sprite[]): void {
    const before = this.#shown;
    const now = new Map(sprites.map((sprite) => this.#stampOf(sprite)));
    const { width, height } = this.#context.canvas;
    const patches =
      backdrop.key === this.#backdrop?.key
        ? merged([...missingFrom(before, now), ...missingFrom(now, before)])
        : [{ left: 0, top: 0, right: width, bottom: height }];
    this.#backdrop = backdrop;
    this.#shown = now;
    for (const patch of patches) this.#repaint(patch, backdrop);
  }

  /** Frees the bitmaps at once: the garbage collector does not see how large they are. */
  close(): void {
    for (const bitmaps of [this.#scenery, this.#lasting, this.#fleeting]) bitmaps.close();
  }

  #stampOf(sprite: Sprite): [string, Stamp] {
    const known = this.#stamps.get(sprite);
    if (known) return known;
    const { drawing, size = 1, grow = 1, turn = 0, alpha = 1 } = sprite;
    const [x, y] = [Math.round(sprite.x * this.#scale), Math.round(sprite.y * this.#scale)];
    const scale = size * this.#scale;
    const stamp = { drawing, x, y, scale, grow, turn, alpha };
    const name = `${drawing.key}|${x}|${y}|${size}|${grow}|${turn}|${alpha}`;
    const named: [string, Stamp] = [name, { ...stamp, patch: patchOf(stamp) }];
    this.#stamps.set(sprite, named);
    return named;
  }

  #repaint(patch: Patch, backdrop: Drawing): void {
    const context = this.#context;
    context.save();
    context.beginPath();
    context.rect(patch.left, patch.top, patch.right - patch.left, patch.bottom - patch.top);
    context.clip();
    context.drawImage(this.#scenery.of(backdrop, this.#scale).image, 0, 0);
    for (const stamp of this.#shown.values()) {
      if (stamp.alpha <= 0 || !overlap(stamp.patch, patch)) continue;
      const bitmaps = stamp.drawing.isFleeting ? this.#fleeting : this.#lasting;
      const { image, left, top } = bitmaps.of(stamp.drawing, stamp.scale);
      const [cos, sin] = [Math.cos(stamp.turn) * stamp.grow, Math.sin(stamp.turn) * stamp.grow];
      context.setTransform(cos, sin, -sin, cos, stamp.x, stamp.y);
      context.globalAlpha = stamp.alpha;
      context.drawImage(image, left, top);
    }
    context.restore();
  }
}

function missingFrom(these: Map<string, Stamp>, those: Map<string, Stamp>): Patch[] {
  return [...those].flatMap(([name, { patch }]) => (these.has(name) ? [] : [patch]));
}

function patchOf({ drawing: { box }, x, y, scale, grow, turn }: Omit<Stamp, 'patch'>): Patch {
  const [cos, sin] = [Math.cos(turn) * scale * grow, Math.sin(turn) * scale * grow];
  const [middleX, middleY] = [box.x + box.width / 2, box.y + box.height / 2];
  const centre = { x: x + middleX * cos - middleY * sin, y: y + middleX * sin + middleY * cos };
  // A bitmap is rounded out to whole pixels, and smoothing spreads it a little further.
  const margin = 2 + 2 * grow;
  const across = (Math.abs(box.width * cos) + Math.abs(box.height * sin)) / 2 + margin;
  const down = (Math.abs(box.width * sin) + Math.abs(box.height * cos)) / 2 + margin;
  return {
    left: Math.floor(centre.x - across),
    top: Math.floor(centre.y - down),
    right: Math.ceil(centre.x + across),
    bottom: Math.ceil(centre.y + down),
  };
}

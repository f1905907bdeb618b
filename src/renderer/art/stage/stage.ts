import { at } from '#shared/lists';
import { Bitmaps } from './bitmaps';
import { merged, overlap, type Patch } from './patches';
import type { Drawing, Sprite } from './sprite';
import { differences, stampOf, type Stamp } from './stamps';

/** The bitmaps kept may add up to this many canvases. */
const CANVASES_KEPT = { lasting: 8, fleeting: 8 };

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
  #backdrop: Drawing | undefined;
  #sprites: Sprite[] = [];
  #shown: Stamp[] = [];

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
    // Most of a picture is the very same sprites as the last.
    const now = sprites.map((sprite, index) =>
      sprite === this.#sprites[index] ? at(this.#shown, index) : stampOf(sprite, this.#scale),
    );
    const { width, height } = this.#context.canvas;
    const patches =
      backdrop.key === this.#backdrop?.key
        ? merged(differences(this.#shown, now))
        : [{ left: 0, top: 0, right: width, bottom: height }];
    this.#backdrop = backdrop;
    this.#sprites = sprites;
    this.#shown = now;
    for (const patch of patches) this.#repaint(patch, backdrop);
  }

  /** Frees the bitmaps at once: the garbage collector does not see how large they are. */
  close(): void {
    for (const bitmaps of [this.#scenery, this.#lasting, this.#fleeting]) bitmaps.close();
  }

  #repaint(patch: Patch, backdrop: Drawing): void {
    const context = this.#context;
    context.save();
    context.beginPath();
    context.rect(patch.left, patch.top, patch.right - patch.left, patch.bottom - patch.top);
    context.clip();
    context.drawImage(this.#scenery.of(backdrop, this.#scale).image, 0, 0);
    for (const stamp of this.#shown) {
      if (stamp.alpha > 0 && overlap(stamp, patch)) this.#press(stamp);
    }
    context.restore();
  }

  #press({ drawing, scale, x, y, turn, grow, alpha }: Stamp): void {
    const context = this.#context;
    const bitmaps = drawing.isFleeting ? this.#fleeting : this.#lasting;
    const { image, left, top } = bitmaps.of(drawing, scale);
    context.globalAlpha = alpha;
    if (turn === 0 && grow === 1) return context.drawImage(image, x + left, y + top);
    const [cos, sin] = [Math.cos(turn) * grow, Math.sin(turn) * grow];
    context.setTransform(cos, sin, -sin, cos, x, y);
    context.drawImage(image, left, top);
    context.resetTransform();
  }
}

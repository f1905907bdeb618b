import type { Drawing } from './sprite';

/** A painted drawing, and where its corner lies from its origin, in pixels. */
export interface Bitmap {
  image: ImageBitmap;
  left: number;
  top: number;
}

/** Painted drawings. Over its budget of pixels, it drops those that have lain unused longest. */
export class Bitmaps {
  readonly #kept = new Map<string, Bitmap & { lastUse: number }>();
  readonly #easel = new OffscreenCanvas(1, 1);
  #spare: number;
  #uses = 0;

  constructor(pixels: number) {
    this.#spare = pixels;
  }

  of(drawing: Drawing, scale: number): Bitmap {
    const key = `${drawing.key}@${scale}`;
    let bitmap = this.#kept.get(key);
    if (!bitmap) {
      bitmap = { ...this.#paint(drawing, scale), lastUse: 0 };
      this.#makeRoom();
      this.#kept.set(key, bitmap);
    }
    bitmap.lastUse = ++this.#uses;
    return bitmap;
  }

  close(): void {
    for (const { image } of this.#kept.values()) image.close();
  }

  #makeRoom(): void {
    if (this.#spare >= 0) return;
    for (const [key, { image }] of [...this.#kept].sort(([, a], [, b]) => a.lastUse - b.lastUse)) {
      this.#spare += image.width * image.height;
      this.#kept.delete(key);
      image.close();
      if (this.#spare >= 0) return;
    }
  }

  #paint({ box, paint }: Drawing, scale: number): Bitmap {
    const [left, top] = [Math.floor(box.x * scale), Math.floor(box.y * scale)];
    const easel = this.#easel;
    easel.width = Math.ceil((box.x + box.width) * scale) - left;
    easel.height = Math.ceil((box.y + box.height) * scale) - top;
    // The hint keeps it off the GPU, so that a drawing comes out the same on every machine.
    const pen = easel.getContext('2d', { willReadFrequently: true });
    if (!pen) throw new Error('No 2D canvas');
    pen.setTransform(scale, 0, 0, scale, -left, -top);
    pen.lineJoin = pen.lineCap = 'round';
    paint(pen);
    this.#spare -= easel.width * easel.height;
    return { image: easel.transferToImageBitmap(), left, top };
  }
}

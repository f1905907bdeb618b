import { useEventListener, usePreferredReducedMotion, useResizeObserver } from '@vueuse/core';
import { computed, onScopeDispose, ref, shallowRef, watch, type Ref } from 'vue';
import { useIsShown } from '../../common/keys';
import { Clock } from './clock';
import type { Drawing, Sprite } from './sprite';
import { Stage } from './stage';

/** After a longer gap, as when the window was hidden, the scene goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

export interface Size {
  width: number;
  height: number;
}

export interface Picture {
  backdrop: Drawing;
  sprites: Sprite[];
}

interface StageHandle {
  clock: Clock;
  /** What the canvas shows, in the drawings' units. */
  size: Readonly<Ref<Size>>;
  /** The player wants no motion, so a scene should show only how each event ends. */
  isStill: Readonly<Ref<boolean>>;
  isAtRest: Readonly<Ref<boolean>>;
  /** To be called when the picture or the clock has been changed from outside. */
  wake: () => void;
}

/**
 * Runs a scene on a canvas that fills its parent, showing at least `least` in both directions.
 * It asks for frames only while something moves and the scene is on screen.
 * @param isHeld while it is true the clock stands and no frame is drawn, which leaves the processor
 *   to other work.
 */
export function useStage(
  canvas: Readonly<Ref<HTMLCanvasElement | null>>,
  least: Size,
  pictureNow: () => Picture,
  isHeld = (): boolean => false,
): StageHandle {
  const clock = new Clock();
  const size = shallowRef(least);
  const isAtRest = ref(false);
  const isShown = useIsShown();
  const motion = usePreferredReducedMotion();
  const isStill = computed(() => motion.value === 'reduce');
  let stage: Stage | undefined;
  let request: number | undefined;
  let lastFrameAt: number | undefined;

  function draw(): void {
    const { backdrop, sprites } = pictureNow();
    stage?.show(backdrop, sprites);
  }

  function onFrame(now: number): void {
    request = undefined;
    if (isHeld()) return;
    clock.pass(Math.min((now - (lastFrameAt ?? now)) / 1000, LONGEST_FRAME_SECONDS));
    draw();
    isAtRest.value = clock.isAtRest;
    if (!clock.isAtRest) wake();
    lastFrameAt = request === undefined ? undefined : now;
  }

  function wake(): void {
    if (!isShown.value) return;
    isAtRest.value = false;
    request ??= requestAnimationFrame(onFrame);
  }

  function stir(): void {
    if (isStill.value) return;
    clock.stir();
    wake();
  }

  function fit([entry]: readonly ResizeObserverEntry[]): void {
    const element = canvas.value;
    const { inlineSize: width, blockSize: height } = entry?.devicePixelContentBoxSize[0] ?? {};
    if (!element || !width || !height) return;
    if (stage && width === element.width && height === element.height) return;
    const scale = Math.min(width / least.width, height / least.height);
    Object.assign(element, { width, height });
    size.value = { width: width / scale, height: height / scale };
    stage?.close();
    stage = new Stage(element, scale);
    // At once, or the emptied canvas would show for a frame.
    draw();
  }

  // A canvas even one pixel off the screen's own is stretched, which blurs it and slows every frame.
  useResizeObserver(canvas, fit, { box: 'device-pixel-content-box' });
  watch([isShown, isStill, isHeld], wake);
  watch(isHeld, () => (lastFrameAt = undefined));
  useEventListener(window, ['pointermove', 'pointerdown', 'keydown'], stir, { passive: true });
  onScopeDispose(() => {
    if (request !== undefined) cancelAnimationFrame(request);
    stage?.close();
  });
  stir();

  return { clock, size, isStill, isAtRest, wake };
}

import { useEventListener } from '@vueuse/core';
import { shallowRef, type Ref } from 'vue';

const ARROWS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Land {
  isPlot: (id: string) => boolean;
  beside: (id: string, way: readonly [number, number]) => string | undefined;
  focus: (id: string) => void;
  pick: (id: string) => void;
  sweep: (ids: string[]) => void;
  fill: (ids: string[]) => void;
}

interface Picking {
  /** The plots that a drag, or Shift and the arrows, have passed over. */
  swept: Readonly<Ref<string[]>>;
  press: (id: string, event: PointerEvent) => void;
  enter: (id: string) => void;
  click: (id: string) => void;
  key: (id: string, event: KeyboardEvent) => void;
  cancel: () => void;
}

/** Turns clicks, drags and keys on places into one place picked, or several plots filled. */
export function usePicking(land: Land): Picking {
  const swept = shallowRef<string[]>([]);
  let pressed: string | undefined;
  /** A drag that ends where it began is followed by a click, which must not pick as well. */
  let wasDragged = false;

  function show(ids: string[]): void {
    if (ids.length + swept.value.length === 0) return;
    swept.value = ids;
    land.sweep(ids);
  }

  /** Going back over the last plot but one takes the last back. */
  function extend(from: string, to: string): void {
    if (!land.isPlot(from) || !land.isPlot(to)) return;
    const ids = swept.value.length > 0 ? swept.value : [from];
    if (ids.at(-2) === to) show(ids.length > 2 ? ids.slice(0, -1) : []);
    else if (!ids.includes(to)) show([...ids, to]);
  }

  function cancel(): void {
    pressed = undefined;
    show([]);
  }

  function finish(): void {
    const ids = swept.value;
    cancel();
    if (ids.length > 0) land.fill(ids);
  }

  useEventListener(window, 'pointerup', () => pressed !== undefined && finish());
  useEventListener(window, ['pointercancel', 'blur'], cancel);

  return {
    swept,
    cancel,
    press(id, { button, target, pointerId }) {
      cancel();
      wasDragged = false;
      if (button === 0) pressed = id;
      // A finger's events would otherwise all go to the plot that it touched first.
      if (target instanceof Element && target.hasPointerCapture(pointerId))
        target.releasePointerCapture(pointerId);
    },
    enter(id) {
      if (pressed === undefined) return;
      wasDragged ||= id !== pressed;
      extend(pressed, id);
    },
    click(id) {
      if (swept.value.length > 0) finish();
      else if (!wasDragged) land.pick(id);
      wasDragged = false;
    },
    key(id, event) {
      wasDragged &&= pressed !== undefined;
      if (event.key === 'Escape' && swept.value.length > 0) {
        event.stopPropagation();
        return cancel();
      }
      const way = ARROWS[event.key];
      if (!way || event.ctrlKey || event.altKey || event.metaKey) return;
      event.preventDefault();
      const next = land.beside(id, way);
      if (next === undefined) return;
      if (event.shiftKey) extend(id, next);
      else cancel();
      land.focus(next);
    },
  };
}

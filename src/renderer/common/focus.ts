// Where the keyboard's focus came from, and where it goes when its control is taken away.
const CONTROLS =
  ':is(button, input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex="-1"])';

let usingMouse = false;
let focused: { control: Element; byMouse: boolean; within: Element[]; box: DOMRect } | undefined;

export function isTextField(target: EventTarget | null): boolean {
  const selector = 'textarea, input:not([type=radio], [type=checkbox], [type=range])';
  return target instanceof Element && target.matches(selector);
}

export function wasFocusedByMouse(target: EventTarget | null): boolean {
  return focused?.control === target && focused.byMouse;
}

export function watchFocus(): void {
  const early = { capture: true };
  addEventListener('keydown', ({ key }) => (usingMouse &&= !/^(Tab|Arrow)/.test(key)), early);
  addEventListener(
    'pointerdown',
    ({ target }) => {
      usingMouse = true;
      // A click on the control that has the focus already, or on nothing, brings no `focusin`.
      if (focused?.control.contains(target as Node)) focused.byMouse = true;
      else focused = undefined;
    },
    early,
  );
  addEventListener('focusin', ({ target }) => note(target as Element), early);
  new MutationObserver(rescueFocus).observe(document.body, { childList: true, subtree: true });
}

function note(control: Element): void {
  // Coming back from another window changes nothing.
  if (control === focused?.control) return;
  const within: Element[] = [];
  for (let parent = control.parentElement; parent; parent = parent.parentElement) {
    within.push(parent);
  }
  focused = { control, byMouse: usingMouse, within, box: control.getBoundingClientRect() };
}

/** Left to itself the focus would fall to the page, and Tab would start again from the top. */
function rescueFocus(): void {
  if (!focused || focused.control.isConnected) return;
  const { byMouse, within, box } = focused;
  focused = undefined;
  if (byMouse || document.activeElement !== document.body) return;
  const distance = (control: Element): number => {
    const { x, y } = control.getBoundingClientRect();
    return Math.hypot(x - box.x, y - box.y);
  };
  // A whole screen or dialog that goes away is not this case: it hands the focus on by itself.
  for (const part of within) {
    if (!part.isConnected || !part.closest('[data-screen], [role=dialog]')) continue;
    const [nearest] = [...part.querySelectorAll<HTMLElement>(CONTROLS)]
      .filter((control) => control.checkVisibility())
      .sort((a, b) => distance(a) - distance(b));
    if (nearest) return nearest.focus();
  }
}

import { useEventListener } from '@vueuse/core';
import { onActivated, onDeactivated, readonly, ref, type Ref } from 'vue';
import { isTextField, wasFocusedByMouse } from './focus';
import { keyName } from './keyName';
import { useMessage } from './messages';

/** Keys that a control uses itself, and so keeps if the player came to it by keyboard. */
const OWN_KEYS: [selector: string, keys: RegExp][] = [
  ['select', /^(?!Ctrl)/],
  ['button, summary, [type=checkbox], [role=option]', /^(Space|Enter)$/],
  [
    '[type=radio], [type=range], [role=slider], [role=tab], [role=option], [role=listbox]',
    /^(Arrow|Home|End|Page)/,
  ],
];

/** Whether the component's game is on screen. A hidden game keeps its state, and should rest. */
export function useIsShown(): Readonly<Ref<boolean>> {
  const shown = ref(true);
  onActivated(() => (shown.value = true));
  onDeactivated(() => (shown.value = false));
  return readonly(shown);
}

/** Shortcuts that work while the component is on screen, named as in `Space` or `Shift+KeyN`. */
export function useKeys(actions: Record<string, () => unknown>): void {
  const shown = useIsShown();
  function onKey(event: KeyboardEvent): void {
    const name = keyName(event);
    const action = actions[name];
    if (!action || !shown.value || event.defaultPrevented || isTaken(event.target, name)) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }
  // A control that was only clicked must not get to the key first.
  useEventListener(window, 'keydown', (event) => wasFocusedByMouse(event.target) && onKey(event), {
    capture: true,
  });
  useEventListener(window, 'keydown', onKey);
}

/** File → New, while the component is on screen. */
export function onMenuNew(action: () => unknown): void {
  const shown = useIsShown();
  useMessage('new', () => shown.value && action());
}

/** Ctrl+Z and Edit → Undo, while the component is on screen. A text field has an undo of its own. */
export function onUndo(action: () => unknown): void {
  const shown = useIsShown();
  useKeys({ 'Ctrl+KeyZ': action });
  useMessage(
    'undo',
    () => shown.value && !isTaken(document.activeElement, 'Ctrl+KeyZ') && action(),
  );
}

function isTaken(target: EventTarget | null, name: string): boolean {
  if (document.querySelector('[role=dialog], [role=menu], select:open')) return true;
  if (isTextField(target)) return true;
  if (!(target instanceof Element)) return false;
  // The arrows go on through a list that was opened by mouse.
  if (wasFocusedByMouse(target)) return target.matches('select') && /^Arrow(Up|Down)/.test(name);
  return OWN_KEYS.some(([selector, keys]) => target.matches(selector) && keys.test(name));
}

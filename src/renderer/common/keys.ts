import { useEventListener } from '@vueuse/core';
import { onActivated, onDeactivated, onScopeDispose, readonly, ref, type Ref } from 'vue';
import { onMessage } from './bridge';

/** Keys that a focused control uses itself, and so keeps. */
const OWN_KEYS: [selector: string, keys: RegExp][] = [
  ['textarea, input:not([type=radio], [type=checkbox], [type=range]), select', /./],
  ['button, summary, [type=checkbox], [role=option]', /^(Space|Enter|NumpadEnter)$/],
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

/**
 * Shortcuts that work while the component is on screen. They are named by the key's place, as in
 * `Space`, `KeyN`, `Shift+KeyN` or `Ctrl+KeyZ`, so they work on a Russian layout too.
 */
export function useKeys(actions: Record<string, () => unknown>): void {
  const shown = useIsShown();
  useEventListener(window, 'keydown', (event) => {
    const action = actions[nameOf(event)];
    if (!action || !shown.value || event.defaultPrevented || isTaken(event)) return;
    event.preventDefault();
    action();
  });
}

/** File → New, while the component is on screen. */
export function onMenuNew(action: () => unknown): void {
  const shown = useIsShown();
  const { off } = onMessage((message) => {
    if (message.kind === 'new' && shown.value) action();
  });
  onScopeDispose(off);
}

function nameOf({ ctrlKey, metaKey, altKey, shiftKey, code }: KeyboardEvent): string {
  const held = [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift'];
  return [...held.filter(Boolean), code].join('+');
}

function isTaken({ target, code }: KeyboardEvent): boolean {
  if (document.querySelector('[role=dialog], [role=menu]')) return true;
  return (
    target instanceof Element &&
    OWN_KEYS.some(([selector, keys]) => target.matches(selector) && keys.test(code))
  );
}

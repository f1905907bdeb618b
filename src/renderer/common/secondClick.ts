/**
 * Many people double-click everything, and the first click may put another control under the
 * pointer, or give the same one a new meaning. So the second click does nothing, except on a control
 * that is marked `data-repeats` and took the first click too.
 */
export function ignoreSecondClicks(): void {
  let firstClicked: Element | null = null;

  function guard(event: MouseEvent): void {
    const target = event.target as Element;
    const repeating = target.closest('[data-repeats]');
    if (event.detail < 2) firstClicked = repeating;
    if (event.detail < 2 || (repeating && repeating === firstClicked)) return;
    // A press opens a list or moves a slider. Anywhere else it only selects a word.
    if (event.type === 'mousedown' && !target.closest('select, [type=range]')) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener('mousedown', guard, { capture: true });
  addEventListener('click', guard, { capture: true });
}

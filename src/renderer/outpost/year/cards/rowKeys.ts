/** The arrows go round the buttons of a card. */
export function moveAmongRows(event: KeyboardEvent, selector = 'button'): void {
  const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const rows = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(selector)];
  const now = rows.findIndex((row) => row === document.activeElement);
  rows.at((now + step) % rows.length)?.focus();
}

/** Starts from the advised row, the chosen one, or the first that can be taken. */
export function focusBestRow(card: HTMLElement): void {
  const wanted = ['.advised', '[aria-current]', '.offer:not([aria-disabled])', 'button'];
  const rows = wanted.flatMap((selector) => card.querySelector<HTMLElement>(selector) ?? []);
  (rows[0] ?? card).focus({ preventScroll: true });
}

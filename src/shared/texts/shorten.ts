const MAX_QUOTED_LENGTH = 40;

/** Enough of a player's text for a message to point at it, on one line. */
export function shorten(typed: string): string {
  const text = typed.slice(0, MAX_QUOTED_LENGTH + 1).replaceAll(/\p{Cc}/gu, ' ');
  if (text.length <= MAX_QUOTED_LENGTH) return text;
  // Half of an emoji would print as a broken character.
  return `${text.slice(0, MAX_QUOTED_LENGTH).replace(/\p{Surrogate}$/u, '')}…`;
}

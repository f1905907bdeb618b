type Key = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** A key press as a shortcut's name: `Ctrl+KeyZ`, `Digit1`, `Space`. */
export function keyName(press: Key): string {
  const { ctrlKey, metaKey, altKey, shiftKey } = press;
  const held = [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift'];
  return [...held.filter(Boolean), bareName(press)].join('+');
}

/** A letter is itself wherever the layout puts it. On a non-Latin layout, its place stands in. */
function bareName({ key, code }: Key): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (key === 'Enter') return key;
  const isOtherAlphabet = /^(?!\p{Script=Latin})\p{L}$/u.test(key);
  // French has a comma where English has M.
  return code.startsWith('Key') && !isOtherAlphabet ? key : code;
}

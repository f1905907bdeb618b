const MAX_NAME_LENGTH = 48;

/** Turns a seed or a hero's name into a part of a file name that every system accepts. */
export function safeFileName(text: string): string {
  const plain = text.normalize().replace(/[^\p{L}\p{N} _-]+/gu, '_');
  const name = [...plain].slice(0, MAX_NAME_LENGTH).join('').trim();
  const reservedOnWindows = /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(name);
  return name === '' || name.startsWith('-') || reservedOnWindows ? `_${name}` : name;
}

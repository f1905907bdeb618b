/** Makes a player's text safe to put on a line. */
export type Escape = (text: string) => string;

const codeOf = (character: string): number => character.charCodeAt(0);

export const escapeControls: Escape = (text) =>
  text.replace(/\p{Cc}/gu, (control) => `\\x${codeOf(control).toString(16).padStart(2, '0')}`);

/** Most text needs no escape, and finding that out is far quicker than replacing nothing. */
const isPlain = (text: string): boolean => /^[\dA-Za-zА-яЁё /-]*$/.test(text);

export const escapeMarkdown: Escape = (text) =>
  isPlain(text) ? text : escapeControls(text).replace(/[\\`*_{}[\]()<>#+!|~&$^=:@.]/g, '\\$&');

/** Signs that are markup anywhere, and those that would make a link or an emoji of a word. */
const MARKUP = /[\\`*_{}[\]<>#|~&$^=@]|:(?=\S)|(?<=www)\./gi;
/** What would start a list, or underline a heading. */
const LINE_START = /^(\d*)([-+]|(?<=\d)[.)])/;

/** For a line of running text, which a backslash before every stop would make hard to read. */
export const escapeMarkdownLine: Escape = (line) =>
  escapeControls(line.trim()).replace(MARKUP, '\\$&').replace(LINE_START, '$1\\$2');

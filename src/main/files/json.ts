import { ok, refuse, type Refused, type Result } from '#shared/result';
import { moveCutOff } from './battle/cutOff';

/** Parses JSON as editors save it: UTF-8 or UTF-16, with or without a byte order mark. */
export function parseJson(bytes: Uint8Array): Result<unknown> {
  if (bytes.length > 0 && bytes.every((byte) => byte === 0)) {
    return refuse('file.damaged', { how: 'blank' });
  }
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes).trimEnd();
  } catch {
    return refuse('file.damaged', { how: 'encoding' });
  }
  if (text === '') return refuse('file.damaged', { how: 'empty' });
  try {
    return ok(JSON.parse(text.replace(/^\uFEFF+/, '')));
  } catch (error) {
    return whyNotJson(text, error as SyntaxError);
  }
}

function whyNotJson(text: string, { message }: SyntaxError): Refused {
  const move = moveCutOff(text);
  if (move) return refuse('battle.cutOff', { move });
  if (!/^\s*\{|"triptych-/.test(text)) return refuse('file.foreign', {});
  // V8 gives a position with most of its messages. At the very end, the file is merely cut short.
  const position = Number(/at position (\d+)/.exec(message)?.[1] ?? text.length);
  return position < text.length
    ? refuse('file.badLine', { line: text.slice(0, position).split('\n').length })
    : refuse('file.damaged', { how: 'syntax' });
}

/** JSON starts with an ASCII character, so in UTF-16 one of its first two bytes is zero. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/**
 * JSON for people and scripts alike: one line for each key, and one for each item of a list of
 * records, so that a log reads a move a line and stays small.
 */
export function toJson(value: object): string {
  return `${layOut(value, '')}\n`;
}

function layOut(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  if (Array.isArray(value)) {
    if (typeof value[0] !== 'object') return JSON.stringify(value);
    return `[\n${value.map((item) => inner + JSON.stringify(item)).join(',\n')}\n${indent}]`;
  }
  const lines = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => `${inner}${JSON.stringify(key)}: ${layOut(item, inner)}`);
  return lines.length === 0 ? '{}' : `{\n${lines.join(',\n')}\n${indent}}`;
}

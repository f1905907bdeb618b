import { visit } from 'jsonc-parser';
import { ok, refuse, type Refused, type Result } from '#shared/result';

/** The text of a file that starts in ASCII, as editors save it: in UTF-8 or UTF-16. */
export function decodeText(bytes: Uint8Array): Result<string> {
  // The release opened UTF-16 without a byte order mark. The first zero byte tells it either way.
  const zero = bytes.subarray(0, 8).indexOf(0);
  const encoding = zero < 0 ? 'utf-8' : zero % 2 ? 'utf-16le' : 'utf-16be';
  try {
    // Some editors add their own byte order mark to the one that is there.
    return ok(new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/^\uFEFF+/, ''));
  } catch {
    return refuse('file.damaged', { how: 'encoding' });
  }
}

export function parseJson(bytes: Uint8Array): Result<unknown> {
  if (bytes.every((byte) => byte === 0)) {
    return refuse('file.damaged', { how: bytes.length > 0 ? 'blank' : 'empty' });
  }
  const decoded = decodeText(bytes);
  if (!decoded.ok) return decoded;
  const text = decoded.value.trimEnd();
  try {
    return ok(JSON.parse(text));
  } catch {
    return whyNotJson(text);
  }
}

function whyNotJson(text: string): Refused {
  if (text === '') return refuse('file.damaged', { how: 'empty' });
  if (!/^\s*[{/]|"triptych-/.test(text)) return refuse('file.foreign', {});
  let refused = refuse('file.damaged', { how: 'syntax' });
  const onError = (_code: unknown, offset: number, length: number, line: number): never => {
    // An error at the very end means only that the file is cut short, unless it has its last brace.
    const isCutShort = offset + length >= text.length && text[offset] !== '}';
    if (!isCutShort) refused = refuse('file.badLine', { line: line + 1 });
    throw new SyntaxError();
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // The first error is the one to mend.
  }
  return refused;
}

/** A record of a list, turned into JSON once, for a long list of which little changes at a time. */
export class Line {
  readonly json: string;

  constructor(record: object) {
    this.json = JSON.stringify(record);
  }

  toJSON(): unknown {
    return JSON.parse(this.json);
  }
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
    const items = value.map((item) => (item instanceof Line ? item.json : JSON.stringify(item)));
    return `[\n${inner}${items.join(`,\n${inner}`)}\n${indent}]`;
  }
  const lines = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => `${inner}${JSON.stringify(key)}: ${layOut(item, inner)}`);
  return lines.length === 0 ? '{}' : `{\n${lines.join(',\n')}\n${indent}}`;
}

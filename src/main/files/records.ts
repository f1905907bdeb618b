import * as z from 'zod';
import { refuse, type Result } from '#shared/result';
import { aboutFile, readBytes, writeOwnFile } from './disk';
import { checkFields } from './fields';
import { inHome } from './home';
import { parseJson, toJson } from './json';
import { isMissingFile, setAside, type SetAside } from './setAside';

const VERSION = 1;

interface Stored<T> {
  value: T;
  setAside?: SetAside;
}

/** A small file that the app keeps for itself, such as best scores. */
export class Records<T> {
  readonly #path: string;
  readonly #schema: z.ZodType<T>;
  readonly #empty: T;

  constructor(name: string, schema: z.ZodType<T>, empty: T) {
    this.#path = inHome('records', `${name}.json`);
    this.#schema = schema;
    this.#empty = empty;
  }

  /** What is stored. A file that cannot be used is set aside, for the caller to report. */
  async read(): Promise<Stored<T>> {
    const stored = await this.#parse();
    if (stored.ok) return { value: stored.value.records };
    if (isMissingFile(stored.refusal)) return { value: this.#empty };
    return { value: this.#empty, setAside: setAside(this.#path, stored.refusal) };
  }

  /** Changes what is stored now, which another run of the app may have added to. */
  async update(change: (stored: T) => T): Promise<Stored<T> & { written: Result }> {
    const stored = await this.read();
    const value = change(stored.value);
    const written: Result =
      stored.setAside && !stored.setAside.keptAs
        ? { ok: false, refusal: stored.setAside.refusal }
        : await writeOwnFile(this.#path, toJson({ version: VERSION, records: value }));
    return { ...stored, value, written };
  }

  async #parse(): Promise<Result<{ records: T }>> {
    const bytes = await readBytes(this.#path);
    const json = bytes.ok ? parseJson(bytes.value) : bytes;
    const header = json.ok ? checkFields(z.looseObject({ version: z.int() }), json.value) : json;
    if (!header.ok) return aboutFile(this.#path, header);
    const { version } = header.value;
    if (version > VERSION) return aboutFile(this.#path, refuse('file.newer', { version }));
    return aboutFile(this.#path, checkFields(z.object({ records: this.#schema }), header.value));
  }
}

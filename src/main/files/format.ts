import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import * as z from 'zod';
import { GAMES, type Game } from '#shared/games';
import { ok, refuse, type Refusal, type Result } from '#shared/result';
import { aboutFile, MAX_FILE_BYTES, MAX_FILE_MEGABYTES, readBytes } from './disk';
import { checkFields } from './fields';
import { parseJson, toJson } from './json';

/** How one game is stored. Its files end in `.${game}` and say `"format": "triptych-${game}"`. */
export interface FileFormat<T> {
  game: Game;
  /** For a game with two kinds of file: what this one has under `kind`. */
  kind?: string;
  /** The newest version that can be read. */
  version: number;
  /** The lowest version that can hold a value, so that older releases open all that they can. */
  versionOf?(value: T): number;
  /** The file's JSON, without `format` and `version`. */
  encode(value: T): object;
  /** Takes the whole JSON of a file, with `format` and `version` already checked. */
  decode(json: unknown): Result<T>;
  /** What the player should know about a file that opens all the same. */
  remarks?(json: unknown): Refusal[];
}

/** A file known to be one of ours, before its game has looked inside. */
export interface SavedFile {
  path: string;
  game: Game;
  json: unknown;
  /** Tells later whether another program has changed the file. */
  fingerprint: string;
}

const headerSchema = z.object({ version: z.int().min(1) });

export function fingerprintOf(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

/** The game that a file's JSON belongs to, told by its content and never by its name. */
function gameOf(json: unknown): Result<Game> {
  const format = (json as { format?: unknown } | null)?.format;
  const game = GAMES.find((candidate) => format === `triptych-${candidate}`);
  return game ? ok(game) : refuse('file.foreign', {});
}

export async function readSavedFile(path: string): Promise<Result<SavedFile>> {
  const bytes = await readBytes(path);
  if (!bytes.ok) return bytes;
  const json = parseJson(bytes.value);
  if (!json.ok) return aboutFile(path, json);
  const game = gameOf(json.value);
  if (!game.ok) return aboutFile(path, game);
  return ok({ path, game: game.value, json: json.value, fingerprint: fingerprintOf(bytes.value) });
}

export function fromFileJson<T>(format: FileFormat<T>, json: unknown): Result<T> {
  const game = gameOf(json);
  if (!game.ok) return game;
  if (game.value !== format.game) {
    return refuse('file.otherGame', { found: game.value, wanted: format.game });
  }
  const header = checkFields(headerSchema, json);
  if (!header.ok) return header;
  const { version } = header.value;
  return version > format.version ? refuse('file.newer', { version }) : format.decode(json);
}

export function toFileJson<T>(format: FileFormat<T>, value: T): object {
  const version = format.versionOf?.(value) ?? format.version;
  return { format: `triptych-${format.game}`, version, ...format.encode(value) };
}

export function encodeFile<T>(format: FileFormat<T>, value: T): Result<string> {
  const text = toJson(toFileJson(format, value));
  return Buffer.byteLength(text) > MAX_FILE_BYTES
    ? refuse('file.tooLarge', { megabytes: MAX_FILE_MEGABYTES })
    : ok(text);
}

/** The text of a save, read back first: the app never saves what it would refuse to open. */
export function toFileText<T>(format: FileFormat<T>, value: T): Result<string> {
  const text = encodeFile(format, value);
  const readBack = text.ok ? fromFileJson(format, JSON.parse(text.value)) : text;
  return readBack.ok ? text : readBack;
}

/** The remarks on a file that has opened, each with the file's name. */
export function remarksOn<T>(format: FileFormat<T>, { path, json }: SavedFile): Refusal[] {
  return (format.remarks?.(json) ?? []).map((remark) => ({ ...remark, file: basename(path) }));
}

export function decodeFile<T>(format: FileFormat<T>, file: SavedFile): Result<T> {
  return aboutFile(file.path, fromFileJson(format, file.json));
}

export async function openFile<T>(format: FileFormat<T>, path: string): Promise<Result<T>> {
  const file = await readSavedFile(path);
  return file.ok ? decodeFile(format, file.value) : file;
}

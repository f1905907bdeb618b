import { createHash } from 'node:crypto';
import * as z from 'zod';
import { GAMES, type Game } from '#shared/games';
import { ok, refuse, type Result } from '#shared/result';
import { aboutFile, MAX_FILE_BYTES, MAX_FILE_MEGABYTES, readBytes, writeSafely } from './disk';
import { checkFields } from './fields';
import { parseJson, toJson } from './json';

/** How one game is stored. Its files end in `.${game}` and say `"format": "triptych-${game}"`. */
export interface FileFormat<T> {
  game: Game;
  version: number;
  /** The file's JSON, without `format` and `version`. */
  encode(value: T): object;
  /** Takes the whole JSON of a file, with `format` and `version` already checked. */
  decode(json: unknown): Result<T>;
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
  return { format: `triptych-${format.game}`, version: format.version, ...format.encode(value) };
}

/** The text of a save, read back first: the app never writes one that it would refuse to open. */
export function toFileText<T>(format: FileFormat<T>, value: T): Result<string> {
  const text = toJson(toFileJson(format, value));
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
    return refuse('file.tooLarge', { megabytes: MAX_FILE_MEGABYTES });
  }
  const readBack = fromFileJson(format, JSON.parse(text));
  return readBack.ok ? ok(text) : readBack;
}

export function decodeFile<T>(format: FileFormat<T>, file: SavedFile): Result<T> {
  return aboutFile(file.path, fromFileJson(format, file.json));
}

export async function openFile<T>(format: FileFormat<T>, path: string): Promise<Result<T>> {
  const file = await readSavedFile(path);
  return file.ok ? decodeFile(format, file.value) : file;
}

export async function saveFile<T>(format: FileFormat<T>, path: string, value: T): Promise<Result> {
  const text = toFileText(format, value);
  return text.ok ? writeSafely(path, text.value) : aboutFile(path, text);
}

// `--out`, and every other file that a command writes where it is told to.
import { extname, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { writeSafely, type Content } from '#files/disk';
import { makeWay, type Replacement } from '#files/replacing';
import { GAMES } from '#shared/games';
import { ok, type Result } from '#shared/result';
import { formatOption } from './options';
import { EXIT, Stop, type Terminal } from './terminal';

/** Names that promise what the file holds. Under any other, a command writes its usual text. */
const TELLING_EXTENSIONS = [...GAMES, 'json', 'csv', 'md', 'pdf', 'html', 'docx', 'xlsx', 'png'];

export function forceOption(terminal: Terminal): Option {
  return new Option('--force', terminal.t.common.terminal.flags.force);
}

/**
 * Adds `--format`, `--out` and `--force`. With no `--format`, the extension of `--out` decides it.
 * @param extensions the format that each extension stands for, as in `{ md: 'markdown' }`
 */
export function addOutputOptions<Format extends string>(
  command: Command,
  terminal: Terminal,
  formats: readonly Format[],
  extensions: Record<string, NoInfer<Format>>,
): Command {
  const words = terminal.t.common.terminal;
  return command
    .addOption(formatOption(terminal, formats))
    .addOption(new Option('--out <FILE>', words.flags.out))
    .addOption(forceOption(terminal))
    .hook('preAction', () => {
      const { out } = command.opts<{ out?: string }>();
      if (out === undefined || command.getOptionValueSource('format') !== 'default') return;
      const extension = extname(out).slice(1).toLowerCase();
      if (Object.hasOwn(extensions, extension)) {
        command.setOptionValue('format', extensions[extension]);
      } else if (TELLING_EXTENSIONS.includes(extension)) {
        throw new Stop(words.cannotWriteType(extension, Object.keys(extensions)), EXIT.wrongCall);
      }
    });
}

/** Writes a file without destroying a save, and says where. */
export async function saveOutput(
  terminal: Terminal,
  path: string,
  content: Content,
  replacement: Replacement,
): Promise<Result> {
  const backup = await makeWay(resolve(path), replacement);
  if (!backup.ok) return backup;
  const written = await writeSafely(path, content);
  if (!written.ok) return written;
  const words = terminal.t.common.terminal;
  terminal.note(words.savedTo(path));
  if (backup.value) terminal.note(words.backedUpAs(backup.value));
  return ok();
}

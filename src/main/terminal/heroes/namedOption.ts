import type { Option } from 'commander';
import { ok, refuse } from '#shared/result';
import { TEXTS, type Texts } from '#shared/texts/index';
import { parsedOption } from '../options';
import { plainName } from '../spelling';
import type { Terminal } from '../terminal';

/** `--race` or `--class`, which takes an id, or a name in either language. */
export function namedOption<Id extends string>(
  terminal: Terminal,
  flag: 'race' | 'class',
  ids: readonly Id[],
  nameOf: (words: Texts['heroes'], id: Id) => string,
): Option {
  const { common, heroes } = terminal.t;
  const description = common.terminal.oneOf(heroes.terminal[flag], ids);
  const spellings = (id: Id): string[] =>
    [id, ...Object.values(TEXTS).map((t) => nameOf(t.heroes, id))].map(plainName);
  return parsedOption(terminal, { flags: `--${flag} <ID>`, description }, (text) => {
    const id = ids.find((candidate) => spellings(candidate).includes(plainName(text)));
    return id ? ok(id) : refuse('choice.unknown', { text, choices: ids });
  });
}

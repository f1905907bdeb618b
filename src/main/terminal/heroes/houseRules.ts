import type { Command } from 'commander';
import { checkRules } from '#engines/heroes/index';
import { ABILITIES } from '#shared/heroes/abilities';
import type { HouseRules, SeededMethod } from '#shared/heroes/hero';
import { MAX_TRIES_A_COMMAND, SCORE_RANGE, TOTAL_RANGE } from '#shared/heroes/limits';
import { parseWholeNumber } from '#shared/numbers';
import { ok, type Result } from '#shared/result';
import { parsedOption } from '../options';
import { EXIT, Stop, type Terminal } from '../terminal';

/** Commander names each flag's value as `HouseRules` does. */
export function addHouseRules(command: Command, terminal: Terminal): void {
  const { language, heroes } = terminal.t;
  const total = (text: string): Result<number> =>
    parseWholeNumber(text, language, TOTAL_RANGE.min, TOTAL_RANGE.max);

  function atLeast(text: string): Result<HouseRules['atLeast']> {
    const [, many, high] = /^(.*?)[xх×](.*)$/i.exec(text) ?? [text, '1', text];
    const count = parseWholeNumber(many ?? '', language, 1, ABILITIES.length);
    if (!count.ok) return count;
    const score = parseWholeNumber(high ?? '', language, SCORE_RANGE.min, SCORE_RANGE.max);
    return score.ok ? ok({ count: count.value, score: score.value }) : score;
  }

  const words = heroes.terminal;
  command
    .addOption(
      parsedOption(terminal, { flags: '--min-total <N>', description: words.minTotal }, total),
    )
    .addOption(
      parsedOption(terminal, { flags: '--max-total <N>', description: words.maxTotal }, total),
    )
    .addOption(
      parsedOption(terminal, { flags: '--at-least <NxS>', description: words.atLeast }, atLeast),
    );
}

/** The first of the house rules' flags that was given. */
export function ruleFlagIn({ minTotal, maxTotal, atLeast }: HouseRules): string | undefined {
  if (minTotal) return '--min-total';
  return maxTotal ? '--max-total' : atLeast && '--at-least';
}

/** Ends the command if the rules cannot be met, or would take too long for so many heroes. */
export function checkedRules(
  terminal: Terminal,
  method: SeededMethod,
  { count, ...flags }: HouseRules & { count: number },
): HouseRules {
  const { minTotal, maxTotal, atLeast } = flags;
  const flag = ruleFlagIn(flags);
  if (!flag) return {};
  const rules = { minTotal, maxTotal, atLeast };
  const most = Math.floor(
    MAX_TRIES_A_COMMAND * terminal.mustParse(flag, checkRules(method, rules)),
  );
  if (count > most) throw new Stop(terminal.t.heroes.terminal.tooManyTries(most), EXIT.wrongCall);
  return rules;
}

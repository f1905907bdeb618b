// What a typed line does to a year.
import {
  adviceFor,
  playLine,
  raidView,
  takeBack,
  withMatch,
  yearView,
  type Year,
} from '#engines/outpost/index';
import { chronicleText, moveText } from '#shared/outpost/texts/year/narrator';
import { lineOfMove, parseMove } from '#shared/outpost/year/moves';
import { ok, type Result } from '#shared/result';
import type { Texts } from '#shared/texts/index';
import { table } from '#shared/texts/table';
import type { Reply } from './loop';
import { answerInRaid } from './raidLines';
import { fieldText, rulesText } from './raidText';
import { choiceLines, heroesText, newsText, outpostText, shopText } from './yearText';

/** Whatever is in front of the player: the raid, the outpost, or the chronicle. */
export function sceneText(t: Texts, year: Year): string {
  if (year.ending) return chronicleText(t, yearView(year), year.origin.seed);
  if (!year.match) return outpostText(t, yearView(year));
  if (year.match.raid.ending) return t.outpost.year.terminal.raidOver;
  return fieldText(t, raidView(year.match));
}

export function answerInYear(t: Texts, year: Year, line: string): Result<Reply<Year>> {
  const word = line.toLowerCase();
  const queries: Record<string, () => string> = {
    shop: () => shopText(t, yearView(year)),
    heroes: () => heroesText(t, yearView(year)),
    chronicle: () => chronicleText(t, yearView(year), year.origin.seed),
    rules: () => rulesText(t),
    ...(!isFighting(year) && {
      status: () => sceneText(t, year),
      help: () => table(t.outpost.year.terminal.commands, 2),
    }),
  };
  if (Object.hasOwn(queries, word)) return ok({ text: queries[word] });
  if (year.match && isFighting(year) && !parseMove(line).ok) {
    const reply = answerInRaid(t, year.match, line);
    if (!reply.ok) return reply;
    const { game: match, text, answer } = reply.value;
    const hint = match?.raid.ending ? `\n${t.outpost.year.terminal.raidOver}` : '';
    return ok({ game: match && withMatch(year, match), text: () => `${text?.()}${hint}`, answer });
  }
  if (word === 'advise') return advise(t, year);
  const next = word === 'undo' ? takeBack(year) : playLine(year, line);
  return next.ok ? ok({ game: next.value, text: () => changeText(t, next.value) }) : next;
}

function isFighting({ match }: Year): boolean {
  return match !== undefined && !match.raid.ending;
}

function advise(t: Texts, year: Year): Result<Reply<Year>> {
  const advice = adviceFor(year);
  if (!advice.ok) return advice;
  const { whys } = t.outpost.year.story;
  const rows = (): string[][] =>
    advice.value.map(({ move, why }) => [lineOfMove(move), `${moveText(t, move)}. ${whys[why]}`]);
  return ok({
    text: () => table(rows(), 2),
    answer: { advice: advice.value.map(({ move }) => lineOfMove(move)) },
  });
}

/** The whole scene once time has passed, and otherwise only what has changed. */
function changeText(t: Texts, year: Year): string {
  const view = yearView(year);
  const news = year.ending ? '' : newsText(t, view);
  if (year.movesToday === 0) return [news, sceneText(t, year)].filter(Boolean).join('\n\n');
  const purse = `${t.outpost.year.names.goods.gold} ${view.gold}`;
  return [news, purse, ...choiceLines(t, view)].filter(Boolean).join('\n');
}

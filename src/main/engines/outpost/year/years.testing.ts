import { greedyBot } from '../raid/bots';
import { fightOut } from '../raid/hint';
import { legalLines, yearView } from './views';
import { playLine, startYear, withMatch } from './year';
import { lineOf } from '#shared/outpost/raid/notation';
import { legalOrders } from '../raid/orders';
import { adviceFor } from './bots/advice';
import { lineOfMove, MOVE_KINDS, MOVES, WORDS } from '#shared/outpost/year/moves';

export const newYear = (changes = {}, origin = {}) => ({
  ...startYear({ seed: 'test', site: 'valley', difficulty: 1, class: 'fighter', ...origin }),
  ...changes,
});

export const played = (year, ...lines) =>
  lines.reduce((now, line) => {
    const next = playLine(now, line);
    if (!next.ok) throw new Error(`“${line}” met ${next.refusal.code}`);
    return next.value;
  }, year);

export const refusalOf = (year, line) => playLine(year, line).refusal?.code;

/** From the morning of a raid to the morning after it. */
export function raided(year, bot = greedyBot) {
  const begun = played(year, 'next');
  return played(withMatch(begun, fightOut(begun.match, bot)), 'next');
}

/** Mostly by trying words until a line is taken, which is far quicker than a view, and meets refusals too. */
function anyMove(year, random) {
  for (let tries = random.below(20) ? 50 : 0; tries > 0; tries--) {
    const kind = random.pick(MOVE_KINDS);
    const line = [kind, ...MOVES[kind].map((slot) => random.pick(WORDS[slot]))].join(' ');
    if (playLine(year, line).ok) return line;
  }
  return random.pick(legalLines(yearView(year)));
}

/** A legal line. A share of them is advice, since chance alone would never see the winter. */
export function someLine(year, random, advised = 0) {
  const raid = year.match?.raid;
  const isAdvised = random.fraction() < advised;
  if (!raid || raid.ending) {
    return isAdvised ? lineOfMove(adviceFor(year).value[0].move) : anyMove(year, random);
  }
  if (isAdvised) return (raid.round > 0 && greedyBot(raid).map(lineOf)[0]) || 'end';
  return random.pick([
    ...legalOrders(raid).map(lineOf),
    'end',
    ...(random.below(20) ? [] : ['retreat']),
  ]);
}

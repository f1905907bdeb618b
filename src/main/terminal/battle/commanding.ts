import type { Command } from 'commander';
import { drawRaces, Match } from '#engines/battle/index';
import { keepLog } from '#files/battle/logFolder';
import { setupOf, type Edits } from '#shared/battle/figures';
import { isFinished, OPPONENTS, type Opponent } from '#shared/battle/log';
import { Narrator } from '#shared/battle/narrator';
import { SIDES, type Matchup, type Side } from '#shared/battle/races';
import { ok, type Result } from '#shared/result';
import { playByProgram } from '../byProgram';
import { choiceOption, formatOption, seedOf, seedOption } from '../options';
import type { Terminal } from '../terminal';
import { editOption, editsOf, raceOption } from './options';
import { adviceFor, hintText, playLine, positionOf, turnText, unitsText } from './orders';

interface Flags extends Partial<Matchup> {
  seed?: string;
  side: Side;
  opponent: Opponent;
  set?: Edits;
  format: string;
}

export function addCommanding(program: Command, terminal: Terminal): void {
  const words = terminal.t.battle.terminal;
  const side = { flags: '--side <SIDE>', description: words.side, choices: SIDES };
  const opponent = { flags: '--opponent <WHO>', description: words.opponent, choices: OPPONENTS };
  program
    .command('command')
    .description(words.command)
    .addOption(choiceOption(terminal, { ...side, fallback: 'light' }))
    .addOption(choiceOption(terminal, { ...opponent, fallback: 'clever' }))
    .addOption(seedOption(terminal))
    .addOption(raceOption(terminal, 'light'))
    .addOption(raceOption(terminal, 'dark'))
    .addOption(editOption(terminal))
    .addOption(formatOption(terminal, ['text', 'json']))
    .action((flags: Flags) => command(terminal, flags));
}

async function command(terminal: Terminal, flags: Flags): Promise<void> {
  const { side, opponent, format } = flags;
  const edits = editsOf(terminal, flags);
  const seed = seedOf(terminal, flags);
  const match = new Match(setupOf(drawRaces(seed, flags), edits), seed, { side, opponent });
  await (format === 'json' ? byProgram(terminal, match, side) : byHand(terminal, match));
  if (!isFinished(match.log)) return;
  for (const path of terminal.must(await keepLog(match.log, terminal.t))) {
    terminal.note(terminal.t.common.terminal.savedTo(path));
  }
}

const plain = (line: string): string => line.toLowerCase().replace(/\s+/g, ' ');

function byProgram(terminal: Terminal, match: Match, side: Side): Promise<void> {
  return playByProgram(terminal, {
    position: () => positionOf(match, side),
    answer(typed) {
      const line = plain(typed);
      if (line === 'quit') return ok({ quit: true });
      if (line === 'advise') return adviceFor(match);
      const played = line === 'status' || line === 'help' ? ok() : playLine(match, line);
      return played.ok ? ok({}) : played;
    },
  });
}

async function byHand(terminal: Terminal, match: Match): Promise<void> {
  const { t } = terminal;
  const { log } = match;
  const narrator = new Narrator(t, log.units);
  let told = 0;

  function news(): string {
    const lines = log.moves.slice(told).flatMap((move, index) => {
      const opensRound = move.round !== log.moves[told + index - 1]?.round;
      return [
        ...(opensRound ? [t.battle.log.round(move.round)] : []),
        `  ${narrator.sentence(move)}`,
      ];
    });
    told = log.moves.length;
    const next = log.winner ? `${narrator.result(log.winner)}.` : turnText(t, narrator, match);
    return [...lines, next].join('\n');
  }

  function answer(line: string): Result<string> {
    if (line === 'help') return ok(t.battle.terminal.orders);
    if (line === 'status' || line === '')
      return ok(`${unitsText(t, narrator, match.units)}\n${news()}`);
    if (line === 'advise') return hintText(narrator, match);
    const played = playLine(match, line);
    return played.ok ? ok(news()) : played;
  }

  terminal.print([t.battle.matchup(log.setup), t.battle.terminal.orders, '', news()].join('\n'));
  while (match.turn) {
    const line = await terminal.readCommand();
    if (line === undefined || plain(line) === 'quit') return;
    const reply = answer(plain(line));
    if (reply.ok) terminal.print(reply.value);
    else terminal.noteRefusal(reply.refusal);
  }
}

import { drawRaces, Match, playBattle } from '#engines/battle/match';
import { battleFormat } from '#files/battle/format';
import { decodeFile } from '#files/format';
import type { battleCalls, NewBattle } from '#shared/battle/contract';
import { parseEdits, setupOf, type Setup } from '#shared/battle/figures';
import { LADDER, type RungId } from '#shared/battle/ladder';
import type { Command, FinishedLog } from '#shared/battle/log';
import type { Matchup } from '#shared/battle/races';
import { CANCELLED, ok, type Result } from '#shared/result';
import { freshSeed, seedOrFresh } from '#shared/seed';
import { ask } from '../dialogs';
import type { DesktopGame } from '../desktopGame';
import { texts } from '../language';
import { publish } from '../messages';
import { Arena, type Show } from './arena';
import { Lab } from './lab';
import { keep, publishRecent, readRecent, saveLog, showLogs } from './logs';
import { Scores } from './scores';

export async function startBattle(): Promise<DesktopGame<typeof battleCalls>> {
  let arena = new Arena(drawnUp({}, freshSeed()));
  const lab = new Lab();
  const scores = new Scores();
  await scores.load();
  publish('battle.recent', []);

  async function mayAbandon(): Promise<boolean> {
    if (!arena.isUnderWay) return true;
    const { abandon, abandonDetail, abandonButton } = texts().battle.command;
    const question = { message: abandon, detail: abandonDetail };
    return (await ask(question, { yes: abandonButton })) === 'yes';
  }

  async function leave(): Promise<Result> {
    return (await mayAbandon()) ? ok(await arena.close()) : CANCELLED;
  }

  async function replace(show: Show): Promise<Result> {
    if (!(await mayAbandon())) return CANCELLED;
    const closing = arena.close();
    arena = new Arena(show);
    return ok(await closing);
  }

  async function start(wish: NewBattle): Promise<Result> {
    const seed = seedOrFresh(wish.seed);
    if (!seed.ok) return seed;
    const edits = parseEdits(wish.edits ?? {});
    if (!edits.ok) return edits;
    const setup = setupOf(drawRaces(seed.value, wish), edits.value);
    return replace(toPlay(setup, seed.value, wish.command));
  }

  function climb(rung: RungId): Promise<Result> {
    const { setup, command } = LADDER[rung];
    const onFinished = async (log: FinishedLog): Promise<void> => {
      await scores.count(rung, log);
      await keep(log);
    };
    return replace({ ...toPlay(setup, freshSeed(), command), rung, onFinished });
  }

  async function open(log: Result<FinishedLog>): Promise<Result> {
    return log.ok ? replace({ origin: 'opened', log: log.value }) : log;
  }

  return {
    handlers: {
      'battle.drawUp': (races) => replace(drawnUp(races, arena.log.seed)),
      'battle.start': start,
      'battle.climb': climb,
      'battle.seek': async (position) => ok(await arena.seek(position)),
      'battle.order': (order) => arena.command((match) => match.order(order)),
      'battle.hint': () => arena.ask((match) => match.hint()),
      'battle.finish': () => arena.command((match) => match.finish()),
      'battle.saveLog': (format) => saveLog(arena.log, format),
      'battle.listRecent': async () => ok(await publishRecent()),
      'battle.openRecent': async (name) => open(await readRecent(name)),
      'battle.showLogs': showLogs,
      'battle.runOdds': (form) => lab.runOdds(form),
      'battle.runSweep': (form) => lab.runSweep(form),
      'battle.cancelLab': async () => ok(await lab.cancel()),
      'battle.exportLab': (kind) => lab.export(kind),
    },
    files: {
      open: (file) => open(decodeFile(battleFormat, file)),
      save: () => saveLog(arena.log, 'json'),
      saveAs: () => saveLog(arena.log, 'json'),
    },
    leave,
  };
}

function drawnUp(races: Partial<Matchup>, seed: string): Show {
  return { ...toPlay(setupOf(drawRaces(seed, races)), seed), origin: 'drawnUp' };
}

/** A new battle: played out at once if the player only watches, or else up to their first order. */
function toPlay(setup: Setup, seed: string, command?: Command): Show {
  const match = command && new Match(setup, seed, command);
  return { origin: 'played', log: match?.log ?? playBattle(setup, seed), match, onFinished: keep };
}

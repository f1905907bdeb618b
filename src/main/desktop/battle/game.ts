import { drawRaces, Match, playBattle } from '#engines/battle/index';
import { battleFormat } from '#files/battle/format';
import { holdsUnderWay, underWayFormat, type UnderWay } from '#files/battle/underWay';
import { decodeFile, type SavedFile } from '#files/format';
import { battleCalls, battleForms, type NewBattle } from '#shared/battle/contract';
import { checkEdits } from '#shared/battle/edits';
import { setupOf, type Setup } from '#shared/battle/figures';
import { LADDER, type RungId } from '#shared/battle/ladder';
import { isFinished, type FinishedLog, type LogFormat } from '#shared/battle/log';
import type { Matchup } from '#shared/battle/races';
import { CANCELLED, ok, refuse, type Result } from '#shared/result';
import { freshSeed, seedOrFresh } from '#shared/seed';
import { ask } from '../dialogs';
import type { DesktopGame } from '../desktopGame';
import { texts } from '../language';
import { publish } from '../messages';
import { Arena, type Show } from './arena';
import { Commanded } from './commanded';
import { Lab } from './lab';
import { keep, publishRecent, readRecent, saveLog, showLogs } from './logs';
import { Scores } from './scores';

export async function startBattle(): Promise<DesktopGame<typeof battleCalls>> {
  const lab = new Lab();
  const scores = new Scores();
  const commanded = new Commanded(scores);
  publish('battle.recent', []);
  const [resumed] = await Promise.all([commanded.recover(), scores.load()]);
  let arena = new Arena(resumed ?? drawnUp({}, freshSeed()));

  async function mayAbandon(): Promise<boolean> {
    if (!arena.isUnderWay) return true;
    const { abandon, abandonDetail, abandonButton } = texts().battle.command;
    const question = { message: abandon, detail: abandonDetail };
    return (await ask(question, { yes: abandonButton })) === 'yes';
  }

  async function replace(next: Show | UnderWay): Promise<Result> {
    if (!(await mayAbandon())) return CANCELLED;
    const closing = arena.close();
    const isToWatch = 'log' in next;
    const forgetting = isToWatch && commanded.forget();
    arena = new Arena(isToWatch ? next : commanded.begin(next));
    await Promise.all([closing, forgetting]);
    return ok();
  }

  async function start(wish: NewBattle): Promise<Result> {
    const seed = seedOrFresh(wish.seed);
    if (!seed.ok) return seed;
    const edits = checkEdits(wish.edits ?? {});
    if (!edits.ok) return edits;
    const setup = setupOf(drawRaces(seed.value, wish), edits.value);
    const match = wish.command && new Match(setup, seed.value, wish.command);
    return replace(match ? { match, seen: 0 } : toWatch(setup, seed.value));
  }

  function climb(rung: RungId): Promise<Result> {
    const { setup, command } = LADDER[rung];
    return replace({ match: new Match(setup, freshSeed(), command), rung, seen: 0 });
  }

  async function open(log: Result<FinishedLog>): Promise<Result> {
    return log.ok ? replace({ origin: 'opened', log: log.value }) : log;
  }

  async function openFile(file: SavedFile): Promise<Result> {
    if (!holdsUnderWay(file.json)) return open(decodeFile(battleFormat, file));
    const battle = decodeFile(underWayFormat, file);
    return battle.ok ? replace(battle.value) : battle;
  }

  async function save(format: LogFormat): Promise<Result> {
    const { log, isOver } = arena;
    return isFinished(log) && isOver ? saveLog(log, format) : refuse('battle.unfinished', {});
  }

  return {
    forms: battleForms,
    calls: battleCalls,
    handlers: {
      'battle.drawUp': ({ isAnew, ...races }) =>
        replace(drawnUp(races, isAnew ? freshSeed() : arena.log.seed)),
      'battle.start': start,
      'battle.climb': climb,
      'battle.seek': async (position) => ok(await arena.seek(position)),
      'battle.order': (order) => arena.command((match) => match.order(order)),
      'battle.halt': (position) => arena.halt(position),
      'battle.hint': (wish) => arena.ask((match) => match.hint(wish?.stands)),
      'battle.finish': () => arena.command((match) => match.finish()),
      'battle.yield': () => arena.command((match) => match.yield()),
      'battle.saveLog': save,
      'battle.listRecent': async () => ok(await publishRecent()),
      'battle.openRecent': async (name) => open(await readRecent(name)),
      'battle.showLogs': showLogs,
      'battle.runOdds': (form) => lab.runOdds(form),
      'battle.runSweep': (form) => lab.runSweep(form),
      'battle.cancelLab': async () => ok(await lab.cancel()),
      'battle.exportLab': (kind) => lab.export(kind),
    },
    files: {
      open: openFile,
      save: () => save('json'),
      saveAs: () => save('json'),
    },
    autosave: commanded.autosave,
    leave: async () => ok(await arena.close()),
  };
}

function drawnUp(races: Partial<Matchup>, seed: string): Show {
  return { ...toWatch(setupOf(drawRaces(seed, races)), seed), origin: 'drawnUp' };
}

function toWatch(setup: Setup, seed: string): Show {
  return { origin: 'played', log: playBattle(setup, seed), onFinished: keep };
}

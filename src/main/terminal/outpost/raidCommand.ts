import type { Command } from 'commander';
import {
  defenderOf,
  raidView,
  rollParty,
  setRaidSetup,
  skirmishSetup,
  startRaid,
  take,
  type Match,
} from '#engines/outpost/index';
import { openFile, toFileText } from '#files/format';
import { heroesFormat } from '#files/heroes/format';
import { raidFormat } from '#files/outpost/raidFormat';
import { keepRaidLog, raidLogText } from '#files/outpost/raidLogs';
import type { Hero } from '#shared/heroes/hero';
import { at } from '#shared/lists';
import { SKIRMISH_SQUAD, THREAT } from '#shared/outpost/raid/board';
import { CHIEFS, FACTIONS } from '#shared/outpost/raid/raiders';
import { SET_RAID_IDS } from '#shared/outpost/raid/setRaids';
import { ok, refuse, type Result } from '#shared/result';
import { freshSeed } from '#shared/seed';
import { playByProgram } from '../byProgram';
import { choiceOption, countOption, formatOption, seedOption } from '../options';
import { forceOption, saveOutput } from '../output';
import { EXIT, Stop, type Terminal } from '../terminal';
import { raidPosition } from './raidJson';
import { answerInRaid, type Reply } from './raidLines';
import { statusText, unitsText } from './raidText';

interface RaidFlags {
  seed?: string;
  threat?: number;
  party?: string;
  enemy?: string;
  set?: number;
  format: string;
  force?: boolean;
}

export function addRaidCommand(program: Command, terminal: Terminal): void {
  const { description, file, flags: words } = terminal.t.outpost.raid.terminal;
  const threat = terminal.t.common.terminal.byDefault(words.threat, String(THREAT.usual));
  program
    .command('raid')
    .description(description)
    .argument('[FILE]', file)
    .addOption(seedOption(terminal))
    .addOption(
      countOption(terminal, { flags: '--threat <N>', description: threat, max: THREAT.max }),
    )
    .option('--party <FILE>', words.party)
    .addOption(
      choiceOption(terminal, {
        flags: '--enemy <ID>',
        description: words.enemy,
        choices: [...FACTIONS, ...CHIEFS],
      }),
    )
    .addOption(
      countOption(terminal, {
        flags: '--set <N>',
        description: `${words.set}: 1–${SET_RAID_IDS.length}`,
        max: SET_RAID_IDS.length,
      }),
    )
    .addOption(formatOption(terminal, ['text', 'json']))
    .addOption(forceOption(terminal))
    .action(async (path: string | undefined, flags: RaidFlags) => {
      const loop = new RaidLoop(terminal, await firstMatch(terminal, path, flags), flags);
      await (flags.format === 'json' ? loop.playByProgram() : loop.play());
    });
}

async function firstMatch(
  terminal: Terminal,
  path: string | undefined,
  flags: RaidFlags,
): Promise<Match> {
  const { seed = freshSeed(), threat = THREAT.usual, party, enemy, set } = flags;
  const sources = [path, set, flags.seed ?? flags.threat ?? party ?? enemy];
  if (sources.filter((source) => source !== undefined).length > 1) {
    throw new Stop(terminal.t.outpost.raid.terminal.newRaidOnly, EXIT.wrongCall);
  }
  if (path !== undefined) return terminal.must(await openFile(raidFormat, path)).match;
  if (set) return take(startRaid(setRaidSetup(at(SET_RAID_IDS, set - 1))), { kind: 'end' });

  const heroes = party === undefined ? rollParty(seed) : terminal.must(await partyIn(party));
  if (flags.seed === undefined) terminal.note(terminal.t.common.terminal.freshSeed(seed));
  const faction = FACTIONS.find((id) => id === enemy);
  const chief = CHIEFS.find((id) => id === enemy);
  return startRaid(skirmishSetup(heroes.map(defenderOf), { seed, threat, faction, chief }));
}

async function partyIn(path: string): Promise<Result<Hero[]>> {
  const roster = await openFile(heroesFormat, path);
  if (!roster.ok) return roster;
  const { heroes } = roster.value;
  const party = heroes.filter((hero) => hero.party);
  const squad = (party.length > 0 ? party : heroes).slice(0, SKIRMISH_SQUAD);
  return squad.length > 0 ? ok(squad) : refuse('outpost.squadEmpty', {});
}

class RaidLoop {
  readonly #terminal: Terminal;
  readonly #force: boolean | undefined;
  #match: Match;

  constructor(terminal: Terminal, match: Match, { force }: RaidFlags) {
    this.#terminal = terminal;
    this.#match = match;
    this.#force = force;
  }

  async play(): Promise<void> {
    const terminal = this.#terminal;
    terminal.print(this.#opening());
    if (this.#match.raid.ending) return;
    for (;;) {
      const line = await terminal.readLine('> ');
      if (line === undefined || isQuit(line)) return;
      const wasOver = this.#match.raid.ending;
      const reply = await this.#answer(line || 'status');
      if (!reply.ok) terminal.noteRefusal(reply.refusal);
      else if (reply.value.text) terminal.print(reply.value.text());
      if (reply.ok && reply.value.match?.raid.ending && !wasOver) await this.#keepLog();
    }
  }

  playByProgram(): Promise<void> {
    return playByProgram(this.#terminal, {
      position: () => raidPosition(raidView(this.#match)),
      answer: async (line) => {
        if (isQuit(line)) return ok({ quit: true });
        const reply = await this.#answer(line);
        return reply.ok ? ok(reply.value.answer ?? {}) : reply;
      },
    });
  }

  #opening(): string {
    const { t } = this.#terminal;
    if (this.#match.raid.ending) return raidLogText(this.#match, t);
    const view = raidView(this.#match);
    return `${unitsText(t, view, false)}\n\n${statusText(t, view)}`;
  }

  async #answer(line: string): Promise<Result<Reply>> {
    const [, verb, path] = /^(save|load)(?:\s+(.*))?$/i.exec(line) ?? [];
    if (verb && !path) return refuse('outpost.needsFile', {});
    if (verb && path) return verb.toLowerCase() === 'save' ? this.#save(path) : this.#load(path);
    const reply = answerInRaid(this.#terminal.t, this.#match, line);
    if (reply.ok) this.#match = reply.value.match ?? this.#match;
    return reply;
  }

  async #save(path: string): Promise<Result<Reply>> {
    const text = toFileText(raidFormat, { match: this.#match });
    const replacement = { holds: raidFormat, force: this.#force };
    const saved = text.ok ? await saveOutput(this.#terminal, path, text.value, replacement) : text;
    return saved.ok ? ok({}) : saved;
  }

  async #load(path: string): Promise<Result<Reply>> {
    const opened = await openFile(raidFormat, path);
    if (!opened.ok) return opened;
    this.#match = opened.value.match;
    this.#terminal.note(this.#terminal.t.outpost.raid.terminal.loaded(path));
    return ok({ text: () => this.#opening() });
  }

  async #keepLog(): Promise<void> {
    const terminal = this.#terminal;
    const kept = await keepRaidLog({ match: this.#match }, terminal.t);
    if (!kept.ok) return terminal.noteRefusal(kept.refusal);
    for (const path of kept.value) terminal.note(terminal.t.common.terminal.savedTo(path));
  }
}

function isQuit(line: string): boolean {
  return line.toLowerCase() === 'quit';
}

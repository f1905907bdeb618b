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
import { openFile } from '#files/format';
import { heroesFormat } from '#files/heroes/format';
import { raidFormat, type SavedRaid } from '#files/outpost/raidFormat';
import { keepRaidLog, raidLogText } from '#files/outpost/raidLogs';
import type { Hero } from '#shared/heroes/hero';
import { at } from '#shared/lists';
import { SKIRMISH_SQUAD, THREAT } from '#shared/outpost/raid/board';
import { CHIEFS, FACTIONS } from '#shared/outpost/raid/raiders';
import { SET_RAID_IDS } from '#shared/outpost/raid/setRaids';
import { ok, refuse, type Result } from '#shared/result';
import { freshSeed } from '#shared/seed';
import { choiceOption, countOption, formatOption, seedOption } from '../options';
import { forceOption } from '../output';
import { EXIT, Stop, type Terminal } from '../terminal';
import { runLoop, type LoopFlags, type Playable } from './loop';
import { raidPosition } from './raidJson';
import { answerInRaid } from './raidLines';
import { fieldText } from './raidText';

interface RaidFlags extends LoopFlags {
  seed?: string;
  threat?: number;
  party?: string;
  enemy?: string;
  set?: number;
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
      await playRaid(terminal, await firstMatch(terminal, path, flags), flags);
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

export async function partyIn(path: string): Promise<Result<Hero[]>> {
  const roster = await openFile(heroesFormat, path);
  if (!roster.ok) return roster;
  const { heroes } = roster.value;
  const party = heroes.filter((hero) => hero.party);
  const squad = (party.length > 0 ? party : heroes).slice(0, SKIRMISH_SQUAD);
  return squad.length > 0 ? ok(squad) : refuse('outpost.squadEmpty', {});
}

function playRaid(terminal: Terminal, first: Match, flags: LoopFlags): Promise<void> {
  const { t } = terminal;
  const playable: Playable<SavedRaid> = {
    format: raidFormat,
    opening: ({ match }) =>
      match.raid.ending ? raidLogText(match, t) : fieldText(t, raidView(match)),
    position: ({ match }) => raidPosition(raidView(match)),
    answer({ match }, line) {
      const reply = answerInRaid(t, match, line);
      if (!reply.ok) return reply;
      const { game } = reply.value;
      return ok({ ...reply.value, game: game && { match: game } });
    },
    isOver: ({ match }) => match.raid.ending !== undefined,
    async onOver(raid) {
      const kept = await keepRaidLog(raid, t);
      if (!kept.ok) return terminal.noteRefusal(kept.refusal);
      for (const path of kept.value) terminal.note(t.common.terminal.savedTo(path));
    },
  };
  return runLoop(terminal, playable, { match: first }, flags);
}

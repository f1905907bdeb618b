import type { Command } from 'commander';
import { copyOfHero, startYear, type Year } from '#engines/outpost/index';
import { openFile } from '#files/format';
import { yearFormat } from '#files/outpost/yearFormat';
import { CLASS_IDS, type ClassId } from '#shared/heroes/classes';
import { DIFFICULTIES, SITE_IDS, type SiteId } from '#shared/outpost/year/sites';
import { freshSeed } from '#shared/seed';
import { choiceOption, countOption, formatOption, seedOption } from '../options';
import { forceOption } from '../output';
import { EXIT, Stop, type Terminal } from '../terminal';
import { runLoop, type LoopFlags } from './loop';
import { partyIn } from './raidCommand';
import { yearPosition } from './yearJson';
import { answerInYear, sceneText } from './yearLines';

interface YearFlags extends LoopFlags {
  seed?: string;
  site?: SiteId;
  difficulty?: number;
  class?: ClassId;
  hero?: string;
}

export function addYearCommand(program: Command, terminal: Terminal): void {
  const { t } = terminal;
  const { description, file, flags: words, hint } = t.outpost.year.terminal;
  const max = DIFFICULTIES.length;
  program
    .command('outpost')
    .description(description)
    .argument('[FILE]', file)
    .addOption(seedOption(terminal))
    .addOption(
      choiceOption(terminal, { flags: '--site <ID>', description: words.site, choices: SITE_IDS }),
    )
    .addOption(
      countOption(terminal, {
        flags: '--difficulty <N>',
        description: `${words.difficulty}: 1–${max}`,
        max,
      }),
    )
    .addOption(
      choiceOption(terminal, {
        flags: '--class <ID>',
        description: words.class,
        choices: CLASS_IDS,
      }),
    )
    .option('--hero <FILE>', words.hero)
    .addOption(formatOption(terminal, ['text', 'json']))
    .addOption(forceOption(terminal))
    .action(async (path: string | undefined, flags: YearFlags) => {
      const playable = {
        format: yearFormat,
        opening: (year: Year) => `${sceneText(t, year)}${year.ending ? '' : `\n${hint}`}`,
        position: yearPosition,
        answer: (year: Year, line: string) => answerInYear(t, year, line),
        isOver: (year: Year) => year.ending !== undefined,
      };
      await runLoop(terminal, playable, await firstYear(terminal, path, flags), flags);
    });
}

async function firstYear(
  terminal: Terminal,
  path: string | undefined,
  flags: YearFlags,
): Promise<Year> {
  const { newYearOnly, oneLeader } = terminal.t.outpost.year.terminal;
  const { seed = freshSeed(), site = 'valley', difficulty = 1 } = flags;
  if (path !== undefined) {
    const given = flags.seed ?? flags.site ?? flags.difficulty ?? flags.class ?? flags.hero;
    if (given !== undefined) throw new Stop(newYearOnly, EXIT.wrongCall);
    return terminal.must(await openFile(yearFormat, path));
  }
  if (flags.class && flags.hero !== undefined) throw new Stop(oneLeader, EXIT.wrongCall);
  const party = flags.hero === undefined ? [] : terminal.must(await partyIn(flags.hero));
  if (flags.seed === undefined) terminal.note(terminal.t.common.terminal.freshSeed(seed));
  return startYear({ seed, site, difficulty, class: flags.class, hero: party.map(copyOfHero)[0] });
}

import type { Command } from 'commander';
import { farmView, GameManager, startingState, type FarmState } from '#engines/farm/index';
import { farmFormat } from '#files/farm/format';
import { byName } from '#files/farm/land';
import { openFile } from '#files/format';
import { toJson } from '#files/json';
import { idsOf, RULES, STARTS, type Setup } from '#shared/farm/catalog';
import { RULE_SETS } from '#shared/farm/ruleSets';
import { freshSeed } from '#shared/seed';
import { playByProgram } from '../byProgram';
import { choiceOption, formatOption, seedOption } from '../options';
import { forceOption } from '../output';
import { EXIT, Stop, type Terminal } from '../terminal';
import { farmByProgram } from './byProgram';
import { catalogJson, catalogText } from './catalog';
import type { PlayOptions } from './errands';
import { TerminalPort } from './port';
import { statusText } from './status';

const FORMATS = ['text', 'json'];

/** They are `farm`'s wherever they are typed, so `show` and `catalog` read them there too. */
type Flags = Partial<Setup> & PlayOptions & { format: string };

export function addFarmCommands(program: Command, terminal: Terminal): void {
  const { t } = terminal;
  const texts = t.farm.terminal;
  const farm = program
    .command('farm')
    .description(texts.description)
    .argument('[FILE]', texts.file)
    .addOption(
      choiceOption(terminal, {
        flags: '--rules <R>',
        description: texts.rulesFlag,
        choices: RULES,
      }),
    )
    .addOption(
      choiceOption(terminal, {
        flags: '--start <ID>',
        description: texts.startFlag,
        choices: idsOf(STARTS),
      }),
    )
    .addOption(seedOption(terminal))
    .addOption(formatOption(terminal, FORMATS))
    .option('--strict', texts.strictFlag)
    .addOption(forceOption(terminal))
    .action(async (file: string | undefined, flags: Flags) => {
      const state =
        file === undefined ? newFarm(terminal, flags) : await savedFarm(terminal, file, flags);
      const game = new GameManager(state);
      if (flags.format === 'json')
        return playByProgram(terminal, farmByProgram(terminal, game, flags), flags);
      terminal.print(statusText(t, farmView(game)));
      await game.runGame(new TerminalPort(terminal, game, flags));
    });

  farm
    .command('show')
    .description(texts.show)
    .argument('<FILE>', texts.file)
    .action(async (file: string) => {
      const { format } = farm.opts<Flags>();
      const game = new GameManager(await savedFarm(terminal, file, farm.opts()));
      terminal.print(format === 'json' ? toJson(farmJson(game)) : statusText(t, farmView(game)));
    });

  farm
    .command('catalog')
    .description(texts.catalog)
    .action(() => {
      // Classic's catalogue is the one of Seasons, less the starting farms.
      const { rules = 'classic', format } = farm.opts<Flags>();
      const listed = rules === 'classic' ? 'seasons' : rules;
      terminal.print(format === 'json' ? toJson(catalogJson(listed)) : catalogText(t, listed));
    });
}

function newFarm(terminal: Terminal, setup: Partial<Setup>): FarmState {
  const { rules = 'classic', start = 'valley', seed = freshSeed() } = setup;
  if (!RULE_SETS[rules].starts.includes(start)) {
    throw new Stop(terminal.t.farm.terminal.startNeedsSeasons, EXIT.wrongCall);
  }
  if (setup.seed === undefined) terminal.note(terminal.t.common.terminal.freshSeed(seed));
  return startingState({ rules, start, seed });
}

async function savedFarm(
  terminal: Terminal,
  file: string,
  { rules, start, seed }: Partial<Setup>,
): Promise<FarmState> {
  if ([rules, start, seed].some((flag) => flag !== undefined)) {
    throw new Stop(terminal.t.farm.terminal.newFarmOnly, EXIT.wrongCall);
  }
  return terminal.must(await openFile(farmFormat, file));
}

function farmJson(game: GameManager): object {
  const { rules, day, money, land, freeLand, level, sales, netWorth, profit, failed, orders } =
    farmView(game);
  const { animals, crops, stock, improvements, seed, start, workshops, homestead } =
    game.farm.toState();
  const open = orders.map(({ number, good, quantity, reward, lastDay }) => ({
    number,
    good,
    quantity,
    reward,
    lastDay,
  }));
  return {
    ...{ rules, day, money, land, freeLand, level, animals, crops, stock },
    ...{ improvements, seed, sales, netWorth, profit, failed },
    ...(rules !== 'classic' && { start, workshops, orders: open }),
    ...(homestead && { plots: byName(homestead.plots), perks: homestead.perks }),
  };
}

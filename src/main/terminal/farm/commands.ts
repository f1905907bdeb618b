import type { Command } from 'commander';
import { GameManager } from '#engines/farm/gameManager';
import { startingState, type FarmState } from '#engines/farm/state';
import { farmView } from '#engines/farm/view';
import { farmFormat } from '#files/farm/format';
import { openFile } from '#files/format';
import { toJson } from '#files/json';
import { idsOf, RULES, STARTS, type Setup } from '#shared/farm/catalog';
import { freshSeed } from '#shared/seed';
import { choiceOption, formatOption, seedOption } from '../options';
import { EXIT, Stop, type Terminal } from '../terminal';
import { catalogJson, catalogText } from './catalog';
import { TerminalPort } from './port';
import { statusText } from './status';

const FORMATS = ['text', 'json'];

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
    .action(async (file: string | undefined, setup: Partial<Setup>) => {
      const state =
        file === undefined ? newFarm(terminal, setup) : await savedFarm(terminal, file, setup);
      const game = new GameManager(state);
      terminal.print(statusText(t, farmView(game)));
      await game.runGame(new TerminalPort(terminal, game));
    });

  farm
    .command('show')
    .description(texts.show)
    .argument('<FILE>', texts.file)
    .addOption(formatOption(terminal, FORMATS))
    .action(async (file: string, { format }: { format: string }) => {
      const game = new GameManager(await savedFarm(terminal, file, farm.opts()));
      terminal.print(format === 'json' ? toJson(farmJson(game)) : statusText(t, farmView(game)));
    });

  farm
    .command('catalog')
    .description(texts.catalog)
    .addOption(formatOption(terminal, FORMATS))
    .action(({ format }: { format: string }) => {
      terminal.print(format === 'json' ? toJson(catalogJson()) : catalogText(t));
    });
}

function newFarm(terminal: Terminal, setup: Partial<Setup>): FarmState {
  const { rules = 'classic', start = 'valley', seed = freshSeed() } = setup;
  if (rules === 'classic' && start !== 'valley') {
    throw new Stop(terminal.t.farm.terminal.startNeedsSeasons, EXIT.wrongCall);
  }
  if (setup.seed === undefined) terminal.note(terminal.t.common.terminal.freshSeed(seed));
  return startingState({ rules, start, seed });
}

async function savedFarm(
  terminal: Terminal,
  file: string,
  setup: Partial<Setup>,
): Promise<FarmState> {
  if (Object.values(setup).some((flag) => flag !== undefined)) {
    throw new Stop(terminal.t.farm.terminal.newFarmOnly, EXIT.wrongCall);
  }
  return terminal.must(await openFile(farmFormat, file));
}

function farmJson(game: GameManager): object {
  const { rules, day, money, land, freeLand, level, sales, netWorth, profit, failed, orders } =
    farmView(game);
  const { animals, crops, stock, improvements, seed, start, workshops } = game.farm.toState();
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
    ...(rules === 'seasons' && { start, workshops, orders: open }),
  };
}

import type { Command } from 'commander';
import type { Terminal } from '../terminal';

export function addFarmCommands(program: Command, terminal: Terminal): void {
  program.command('farm').description(terminal.t.common.games.farm);
}

import type { Command } from 'commander';
import type { Terminal } from '../terminal';

export function addBattleCommands(program: Command, terminal: Terminal): void {
  program.command('battle').description(terminal.t.common.games.battle);
}

import type { Command } from 'commander';
import type { Terminal } from '../terminal';

export function addHeroesCommands(program: Command, terminal: Terminal): void {
  program.command('heroes').description(terminal.t.common.games.heroes);
}

// Electron's entry: the desktop app or, given a subcommand, the terminal.
import { app } from 'electron';
import { speedUpLaunch } from './desktop/quickLaunch';
import { languageFlag, wantsTerminal, wordsOf } from './terminal/invocation';

/** The player's own arguments, without Electron's program, its switches and the app's folder. */
function playerArguments(): string[] {
  const args = process.argv.slice(1);
  if (args.includes('--')) return args.slice(args.indexOf('--') + 1);
  return process.defaultApp ? args.slice(args.findIndex((arg) => !arg.startsWith('-')) + 1) : args;
}

const args = playerArguments();
const headless = app.commandLine.getSwitchValue('ozone-platform') === 'headless';
const printFolder = app.commandLine.getSwitchValue('print-folder');

if (printFolder) {
  const { printForTerminal } = await import('./desktop/heroes/pdfForTerminal');
  printForTerminal(printFolder, import.meta.dirname);
} else if (headless || wantsTerminal(args)) {
  app.disableHardwareAcceleration();
  const { runTerminal, runWithoutWindow } = await import('./terminal/run');
  const played = wantsTerminal(args) ? runTerminal(args) : runWithoutWindow(args, 'noDisplay');
  void played.then((exitCode) => app.exit(exitCode));
} else {
  speedUpLaunch();
  // Awaited, because Electron holds back `ready` only until this module has finished.
  const { startDesktop } = await import('./desktop/start');
  await startDesktop({
    files: wordsOf(args),
    language: languageFlag(args),
    folder: import.meta.dirname,
  });
}

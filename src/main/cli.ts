#!/usr/bin/env node
// The entry under plain Node: `bin.triptych`.
import { fileURLToPath } from 'node:url';
import { wantsTerminal } from './terminal/invocation';
import { hasDisplay, launchWindow } from './terminal/launchWindow';
import { runTerminal, runWithoutWindow } from './terminal/run';

async function main(args: string[]): Promise<number> {
  if (wantsTerminal(args)) return runTerminal(args);
  if (!hasDisplay()) return runWithoutWindow(args, 'noDisplay');
  const appFolder = fileURLToPath(new URL('../..', import.meta.url));
  return launchWindow(appFolder, args) ?? runWithoutWindow(args, 'noElectron');
}

process.exitCode = await main(process.argv.slice(2));

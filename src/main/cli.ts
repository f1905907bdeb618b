#!/usr/bin/env node
// The entry under plain Node: `bin.triptych`.
import { hasDisplay, runInElectron } from './terminal/electron';
import { wantsTerminal } from './terminal/invocation';
import { runTerminal, runWithoutWindow } from './terminal/run';

async function main(args: string[]): Promise<number> {
  if (wantsTerminal(args)) return runTerminal(args);
  if (!hasDisplay()) return runWithoutWindow(args, 'noDisplay');
  const window = runInElectron({ args }, 'inherit');
  return window ? (window.status ?? 1) : runWithoutWindow(args, 'noElectron');
}

process.exitCode = await main(process.argv.slice(2));

import { run } from '../../scripts/setup/run.js';

/** Figures that need a player at the real window are taken by the end-to-end tests' driver. */
export function measureInWindow(file: string): void {
  run('playwright', ['test', file, '--project=measurements', '--reporter=dot']);
}

// These figures need a player at the real window, so the end-to-end tests' driver takes them.
import { run } from '../scripts/setup/run.js';

run('playwright', ['test', 'e2e/measurements', '--project=measurements', '--reporter=dot']);

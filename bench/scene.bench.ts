// These figures need a battle in the real window, so the end-to-end tests' driver takes them.
import { run } from '../scripts/setup/run.js';

run('playwright', ['test', 'battle/measurements', '--project=measurements', '--reporter=dot']);

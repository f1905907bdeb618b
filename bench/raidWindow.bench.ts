// These figures need a raid in the real window, so the end-to-end tests' driver takes them.
import { run } from '../scripts/setup/run.js';

run('playwright', ['test', 'outpost/measurements', '--project=measurements', '--reporter=dot']);

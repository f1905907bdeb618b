// These figures need a character sheet in the real window, so the end-to-end tests' driver takes them.
import { run } from '../scripts/setup/run.js';

run('playwright', ['test', 'heroes/measurements', '--project=measurements', '--reporter=dot']);

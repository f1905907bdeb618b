// `npm run balance` measures every game; `npm run balance -- raids` one. Other arguments are the farm's.
import { installPackages } from './setup/project.js';
import { run } from './setup/run.js';

const SCRIPTS = { farm: 'index', raids: 'raids', year: 'year' };

installPackages();
const args = process.argv.slice(2);
const named = Object.entries(SCRIPTS).find(([name]) => name === args[0]);
const all = args.length > 0 ? [SCRIPTS.farm] : Object.values(SCRIPTS);
for (const script of named ? [named[1]] : all) {
  run('tsx', [`scripts/balance/${script}.ts`, ...args.slice(named ? 1 : 0)]);
}

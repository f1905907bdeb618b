// `npm run balance` measures every game; `npm run balance -- raids` one. Other arguments are the farm's.
import { installPackages } from './setup/project.js';
import { run } from './setup/run.js';

const GAMES = ['farm', 'raids', 'year'];

installPackages();
const args = process.argv.slice(2);
const named = GAMES.find((game) => game === args[0]);
for (const game of args.length === 0 ? GAMES : [named ?? 'farm']) {
  run('tsx', [`scripts/balance/${game}.ts`, ...args.slice(named ? 1 : 0)]);
}

import { installPackages } from './setup/project.js';
import { run } from './setup/run.js';

installPackages();
run('tsx', ['scripts/balance/index.ts', ...process.argv.slice(2)]);

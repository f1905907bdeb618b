import { build, installPackages } from './setup/project.js';
import { runWithWindow } from './setup/window.js';

installPackages();
build();
runWithWindow('tsx', ['bench/index.ts', ...process.argv.slice(2)]);

import { build, installPackages } from './setup/project.js';
import { runOnOwnScreen } from './setup/window.js';

installPackages();
build();
runOnOwnScreen('tsx', ['bench/index.ts', ...process.argv.slice(2)]);

import { build, installPackages } from './setup/project.js';
import { runWithWindow } from './setup/window.js';

installPackages();
build();
runWithWindow('playwright', ['test', ...process.argv.slice(2), '--project=tests']);

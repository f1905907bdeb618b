import { build, installPackages } from './setup/project.js';
import { runWithElectron } from './setup/window.js';

installPackages();
build();
runWithElectron('playwright', ['test', ...process.argv.slice(2), '--project=tests']);

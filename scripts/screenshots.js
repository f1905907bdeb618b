// npm run screenshots -- [battle|farm|heroes|table|outpost|shell] [en|ru] [light|dark] [small|medium|large]
// npm run screenshots -- readme [battle|farm|heroes|outpost]
import { build, installPackages } from './setup/project.js';
import { runWithElectron } from './setup/window.js';

installPackages();
build();
process.env.TRIPTYCH_SCREENSHOTS = process.argv.slice(2).join(' ');
runWithElectron('playwright', ['test', '--project=screenshots']);

// npm runs this for `npm pack` and for an install from a git address, where it has already
// installed the build tools itself.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build, installPackages } from './setup/project.js';
import { ROOT } from './setup/run.js';

if (!existsSync(join(ROOT, 'node_modules', 'electron-vite'))) installPackages();
build();

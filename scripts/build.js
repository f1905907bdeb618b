import { build, installPackages } from './setup/project.js';

installPackages();
build();

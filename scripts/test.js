import { installPackages } from './setup/project.js';
import { run } from './setup/run.js';

installPackages();
for (const step of ['format:check', 'lint', 'typecheck', 'test:unit', 'test:e2e']) {
  run('npm', ['run', step]);
}

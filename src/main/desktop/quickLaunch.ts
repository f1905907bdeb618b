import nodeModule from 'node:module';
import { app } from 'electron';
import { inHome } from '#files/home';

const FEATURES = [
  // The app never goes online, so Chromium's network service is not worth a process of its own.
  'NetworkServiceInProcess2',
  // A scene at rest gives back the spare copies of its canvas.
  'Canvas2DReclaimUnusedResources',
];

/** Left to itself, V8 holds on to the garbage of a page's launch for half a minute. */
const TIDY_SOON = '--gc-memory-reducer-start-delay-ms=5000';

function addToSwitch(name: string, values: string[], separator: string): void {
  const all = [app.commandLine.getSwitchValue(name), ...values];
  app.commandLine.appendSwitch(name, all.filter(Boolean).join(separator));
}

/** Must run before the rest of the desktop app is loaded. */
export function speedUpLaunch(): void {
  // Electron's Node has this, though the Node 20 whose types we use does not.
  const { enableCompileCache } = nodeModule as unknown as {
    enableCompileCache(folder: string): void;
  };
  enableCompileCache(inHome('chromium', 'Main Code Cache'));

  addToSwitch('enable-features', FEATURES, ',');
  addToSwitch('js-flags', [TIDY_SOON], ' ');
}

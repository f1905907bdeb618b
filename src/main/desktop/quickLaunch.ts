import nodeModule from 'node:module';
import { app } from 'electron';
import { inHome } from '#files/home';

const FEATURES = [
  // The app never goes online, so Chromium's network service is not worth a process of its own.
  'NetworkServiceInProcess2',
  // A scene at rest gives back the spare copies of its canvas.
  'Canvas2DReclaimUnusedResources',
];

/** Must run before the rest of the desktop app is loaded. */
export function speedUpLaunch(): void {
  // Electron's Node has this, though the Node 20 whose types we use does not.
  const { enableCompileCache } = nodeModule as unknown as {
    enableCompileCache(folder: string): void;
  };
  enableCompileCache(inHome('chromium', 'Main Code Cache'));

  const features = [app.commandLine.getSwitchValue('enable-features'), ...FEATURES];
  app.commandLine.appendSwitch('enable-features', features.filter(Boolean).join(','));
}

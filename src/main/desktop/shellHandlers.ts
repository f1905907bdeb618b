import type { Handlers } from '#shared/call';
import type { shellCalls } from '#shared/common/contract';
import { CANCELLED, ok } from '#shared/result';
import { backupsOf, documents } from './document';
import { rememberForm } from './forms';
import { running } from './games';
import { connect, fieldEvents } from './messages';
import { openByDialog, openPath } from './opening';
import { settings } from './settings';
import { prefer, showGame } from './shell';
import { mainWindow } from './window';

/** The shell's calls. The native menu makes the same ones. */
export const shellHandlers: Handlers<typeof shellCalls> = {
  'shell.ready': () => ok(connect(mainWindow().webContents)),
  'shell.committed': () => ok(void fieldEvents.emit('committed')),
  'shell.remember': rememberForm,
  'shell.show': showGame,
  'shell.prefer': prefer,
  'shell.open': openByDialog,
  'shell.openDropped': openPath,
  'shell.save': async () => (await running(settings().game)).files.save(),
  'shell.saveAs': async () => (await running(settings().game)).files.saveAs(),
  'shell.backups': async () => ok(await backupsOf(settings().game)),
  'shell.restore': (time) => documents.get(settings().game)?.restore(time) ?? CANCELLED,
};

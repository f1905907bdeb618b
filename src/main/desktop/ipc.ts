import { ipcMain, type IpcMainEvent } from 'electron';
import type { Call } from '#shared/call';
import { CHANNELS } from '#shared/channels';
import { shellCalls } from '#shared/common/contract';
import { ownerOf } from '#shared/games';
import { refuse, type Result } from '#shared/result';
import { running } from './games';
import { deliver } from './messages';
import { unexpected } from './notices';
import { isOwnPage } from './pages';
import { shellHandlers } from './shellHandlers';
import { mainWindow } from './window';

interface Owner {
  calls: Record<string, Call<unknown, unknown>>;
  handlers: Record<string, (argument: unknown) => Result | Promise<Result>>;
}

const SHELL = { calls: shellCalls, handlers: shellHandlers };

/** The one door from the window. */
export function answerCalls(): void {
  // Not `ipcMain.handle`: its reply can overtake the views that the handler published before it.
  ipcMain.on(CHANNELS.call, async (event, ticket: unknown, name: unknown, argument: unknown) => {
    const frame = event.senderFrame;
    const result = await answer(event, name, argument).catch(unexpected);
    deliver();
    if (frame && !frame.isDestroyed()) frame.send(CHANNELS.answer, ticket, result);
  });
}

/** Every call has its sender and its argument checked here. */
async function answer(event: IpcMainEvent, name: unknown, argument: unknown): Promise<Result> {
  const invalid = refuse('call.invalid', { call: String(name) });
  if (!isFromMainWindow(event) || typeof name !== 'string') return invalid;
  const game = ownerOf(name);
  const { calls, handlers } = (await (game ? running(game) : SHELL)) as Owner;
  const checked = Object.hasOwn(calls, name)
    ? calls[name]?.argument.safeParse(argument)
    : undefined;
  const handle = handlers[name];
  return checked?.success && handle ? handle(checked.data) : invalid;
}

function isFromMainWindow({ senderFrame }: IpcMainEvent): boolean {
  return senderFrame === mainWindow().webContents.mainFrame && isOwnPage(senderFrame.url);
}

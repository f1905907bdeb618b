import { ipcMain, type IpcMainEvent } from 'electron';
import { CHANNELS } from '#shared/channels';
import { CALLS, type CallName } from '#shared/contract';
import { ownerOf } from '#shared/games';
import { refuse, type Result } from '#shared/result';
import { running } from './games';
import { deliver } from './messages';
import { unexpected } from './notices';
import { isOwnPage } from './pages';
import { shellHandlers } from './shellHandlers';
import { mainWindow } from './window';

type CheckedHandlers = Record<CallName, (argument: unknown) => Result | Promise<Result>>;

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
  if (!isFromMainWindow(event) || !isCallName(name)) return invalid;
  const checked = CALLS[name].argument.safeParse(argument);
  return checked.success ? (await handlersFor(name))[name](checked.data) : invalid;
}

function isFromMainWindow({ senderFrame }: IpcMainEvent): boolean {
  return senderFrame === mainWindow().webContents.mainFrame && isOwnPage(senderFrame.url);
}

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(CALLS, name);
}

async function handlersFor(name: CallName): Promise<CheckedHandlers> {
  const game = ownerOf(name);
  return (game ? (await running(game)).handlers : shellHandlers) as CheckedHandlers;
}

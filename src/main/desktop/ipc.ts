import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import { CHANNELS } from '#shared/channels';
import { CALLS, type CallName } from '#shared/contract';
import { GAMES } from '#shared/games';
import { refuse, type Result } from '#shared/result';
import { running } from './games';
import { unexpected } from './notices';
import { isOwnPage } from './pages';
import { shellHandlers } from './shellHandlers';
import { mainWindow } from './window';

type CheckedHandlers = Record<CallName, (argument: unknown) => Result | Promise<Result>>;

/** The one door from the window: every call has its sender and its argument checked here. */
export function answerCalls(): void {
  ipcMain.handle(CHANNELS.call, async (event, name: unknown, argument: unknown) => {
    const invalid = refuse('call.invalid', { call: String(name) });
    if (!isFromMainWindow(event) || !isCallName(name)) return invalid;
    const checked = CALLS[name].argument.safeParse(argument);
    if (!checked.success) return invalid;
    try {
      return await (await handlersFor(name))[name](checked.data);
    } catch (error) {
      return unexpected(error);
    }
  });
}

function isFromMainWindow({ senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame === mainWindow().webContents.mainFrame && isOwnPage(senderFrame.url);
}

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(CALLS, name);
}

async function handlersFor(name: CallName): Promise<CheckedHandlers> {
  const game = GAMES.find((owner) => name.startsWith(`${owner}.`));
  return (game ? (await running(game)).handlers : shellHandlers) as CheckedHandlers;
}

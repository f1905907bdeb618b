import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS } from '#shared/channels';
import type { CallName, Message, SendCall } from '#shared/contract';
import type { Result } from '#shared/result';

const OPEN_DROPPED = 'shell.openDropped' satisfies CallName;

/** All that the page can reach. */
export interface Bridge {
  call: SendCall;
  listen(listener: (message: Message) => void): void;
  openDropped(file: File): Promise<Result>;
}

const bridge: Bridge = {
  // The page never names a path: the only one that it can cause to be opened is a dropped file's.
  call: (name, argument) =>
    ipcRenderer.invoke(CHANNELS.call, name, name === OPEN_DROPPED ? undefined : argument),
  openDropped: (file) =>
    ipcRenderer.invoke(CHANNELS.call, OPEN_DROPPED, webUtils.getPathForFile(file)),
  listen(listener) {
    ipcRenderer.on(CHANNELS.message, (_, message: Message) => listener(message));
  },
};

contextBridge.exposeInMainWorld('triptych', bridge);

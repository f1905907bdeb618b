import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS } from '#shared/channels';
import type { CallName, Message, SendCall } from '#shared/contract';
import type { Result } from '#shared/result';

const OPEN_DROPPED = 'shell.openDropped' satisfies CallName;

/** All that the page can reach. */
export interface Bridge {
  call: SendCall;
  listen(listener: (messages: Message[]) => void): void;
  openDropped(file: File): Promise<Result>;
}

const waiting = new Map<string, (result: Result<never>) => void>();

ipcRenderer.on(CHANNELS.answer, (_, ticket: string, result: Result<never>) => {
  waiting.get(ticket)?.(result);
  waiting.delete(ticket);
});

function ask(name: CallName, argument: unknown): Promise<Result<never>> {
  // Not a counter: an answer meant for the page before a reload must match nothing.
  const ticket = crypto.randomUUID();
  ipcRenderer.send(CHANNELS.call, ticket, name, argument);
  return new Promise((answered) => waiting.set(ticket, answered));
}

const bridge: Bridge = {
  // The page never names a path: the only one that it can cause to be opened is a dropped file's.
  call: (name, argument) => ask(name, name === OPEN_DROPPED ? undefined : argument),
  openDropped: (file) => ask(OPEN_DROPPED, webUtils.getPathForFile(file)),
  listen(listener) {
    ipcRenderer.on(CHANNELS.messages, (_, messages: Message[]) => listener(messages));
  },
};

contextBridge.exposeInMainWorld('triptych', bridge);

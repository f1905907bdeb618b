import type { WebContents } from 'electron';
import { CHANNELS } from '#shared/channels';
import type { Message, Views } from '#shared/contract';

/** The latest of each view, so that a reloaded window finds the games as they were. */
const latestViews = new Map<keyof Views, Message>();
const undelivered: Message[] = [];
let listener: WebContents | undefined;

/** Gives the window something new to draw. */
export function publish<Name extends keyof Views>(name: Name, view: Views[Name]): void {
  const message: Message = { kind: 'view', name, view };
  latestViews.set(name, message);
  listener?.send(CHANNELS.message, message);
}

/** Tells the window something once, now or as soon as it listens. */
export function send(message: Message): void {
  if (listener) listener.send(CHANNELS.message, message);
  else undelivered.push(message);
}

export function connect(page: WebContents): void {
  listener = page;
  // The shell's view goes last: it puts a game on screen, whose own views must be there already.
  const views = [...latestViews].sort(([a], [b]) => Number(a === 'shell') - Number(b === 'shell'));
  for (const message of [...views.map(([, view]) => view), ...undelivered.splice(0)]) send(message);
}

export function disconnect(): void {
  listener = undefined;
}

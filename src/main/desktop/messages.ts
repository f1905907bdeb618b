import { EventEmitter, once } from 'node:events';
import type { WebContents } from 'electron';
import { CHANNELS } from '#shared/channels';
import type { Message, Views } from '#shared/contract';

/** The latest of each view, so that a reloaded window finds the games as they were. */
const latestViews = new Map<keyof Views, Message>();
const outbox: Message[] = [];
let listener: WebContents | undefined;

/** Gives the window something new to draw. */
export function publish<Name extends keyof Views>(name: Name, view: Views[Name]): void {
  const message: Message = { kind: 'view', name, json: JSON.stringify(view) };
  latestViews.set(name, message);
  if (listener) send(message);
}

/** Tells the window something once, now or as soon as it listens. */
export function send(message: Message): void {
  outbox.push(message);
  queueMicrotask(deliver);
}

/** What one command has to say goes together, so that the window draws it in one frame. */
export function deliver(): void {
  if (listener && outbox.length > 0) listener.send(CHANNELS.messages, outbox.splice(0));
}

/** A window that hangs must not keep the player from saving what the games already hold. */
const COMMIT_WAIT_MS = 3_000;

export const fieldEvents = new EventEmitter<{ committed: [] }>();

/** Resolves when the games have what the player has typed, wherever the cursor is. */
export async function commitFields(): Promise<void> {
  if (!listener) return;
  send({ kind: 'commitFields' });
  const signal = AbortSignal.timeout(COMMIT_WAIT_MS);
  await once(fieldEvents, 'committed', { signal }).catch(() => undefined);
}

export function connect(page: WebContents): void {
  listener = page;
  outbox.unshift(...latestViews.values());
  deliver();
}

export function disconnect(): void {
  listener = undefined;
}

import { replaceEqualDeep } from '@tanstack/query-core';
import { createEventHook, until } from '@vueuse/core';
import { shallowRef, type ShallowRef } from 'vue';
import type { Answer, Argument, CallName, Message, Views } from '#shared/contract';
import type { Result } from '#shared/result';
import type { Bridge } from '../../preload';
import { commitDrafts } from './drafts';

declare global {
  interface Window {
    triptych: Bridge;
  }
}

/** A call with nothing to say takes no argument. */
export type CallArguments<Name extends CallName> =
  undefined extends Argument<Name> ? [argument?: Argument<Name>] : [argument: Argument<Name>];

const views = new Map<keyof Views, ShallowRef<unknown>>();
const messages = createEventHook<Message>();

function slotOf(name: keyof Views): ShallowRef<unknown> {
  const slot = views.get(name) ?? shallowRef();
  views.set(name, slot);
  return slot;
}

/** The latest view under a name. A game publishes each of its views as it starts, empty if need be. */
export function useView<Name extends keyof Views>(name: Name): Readonly<ShallowRef<Views[Name]>> {
  return slotOf(name) as ShallowRef<Views[Name]>;
}

/** Makes a call, and leaves a refusal to the caller. Most callers want `send`. */
export function request<Name extends CallName>(
  name: Name,
  ...[argument]: CallArguments<Name>
): Promise<Result<Answer<Name>>> {
  commitDrafts();
  // Vue's proxies cannot cross the bridge, and `toRaw` would unwrap only the outermost.
  const plain: unknown = argument === undefined ? undefined : JSON.parse(JSON.stringify(argument));
  return window.triptych.call(name, plain as Argument<Name>);
}

export const onMessage = messages.on;

/** Parts that have not changed stay the same objects, so Vue leaves alone whatever shows them. */
function update(view: ShallowRef<unknown>, json: string): void {
  view.value = replaceEqualDeep<unknown>(view.value, JSON.parse(json));
}

function receive(message: Message): void {
  if (message.kind === 'view') update(slotOf(message.name), message.json);
  // Like any call, this one is made after the fields' own.
  if (message.kind === 'commitFields') void request('shell.committed');
  void messages.trigger(message);
}

/** Resolves when there is something to draw. */
export async function connect(): Promise<void> {
  window.triptych.listen((delivery) => delivery.forEach(receive));
  await request('shell.ready');
  // The page can be ready before the first game has started.
  await until(slotOf('shell')).toBeTruthy();
}

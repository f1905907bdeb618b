import type * as z from 'zod';
import { battleCalls, battleForms, type BattleViews } from './battle/contract';
import type { AnswerOf, ArgumentOf } from './call';
import { shellCalls, type Notice, type Panel, type ShellViews } from './common/contract';
import { farmCalls, farmForms, type FarmViews } from './farm/contract';
import { heroesCalls, heroesForms, type HeroesViews } from './heroes/contract';
import { outpostCalls, outpostForms, type OutpostViews } from './outpost/contract';
import type { Result } from './result';

/** Everything the window may ask for. A name starts with its owner: a game, or `shell`. */
export const CALLS = {
  ...shellCalls,
  ...battleCalls,
  ...farmCalls,
  ...heroesCalls,
  ...outpostCalls,
};

export type CallName = keyof typeof CALLS;
export type Argument<Name extends CallName> = ArgumentOf<(typeof CALLS)[Name]>;
export type Answer<Name extends CallName> = AnswerOf<(typeof CALLS)[Name]>;

/** The forms that are remembered, each with the schema of what is kept. */
export const FORMS = { ...battleForms, ...farmForms, ...heroesForms, ...outpostForms };

export type FormName = keyof typeof FORMS;
export type Forms = { [Name in FormName]: z.infer<(typeof FORMS)[Name]> };

/** Everything the window draws, as data that the main process publishes. It must survive JSON. */
export type Views = ShellViews &
  BattleViews &
  FarmViews &
  HeroesViews &
  OutpostViews & { 'shell.forms': Partial<Forms> };

export type Message =
  // As JSON, because Electron's bridge copies an object slowly, one property at a time.
  | { kind: 'view'; name: keyof Views; json: string }
  | { kind: 'notice'; notice: Notice }
  | { kind: 'panel'; panel: Panel }
  | { kind: 'withdraw'; topic: string }
  | { kind: 'new' | 'undo' | 'print' | 'commitFields' };

export type SendCall = <Name extends CallName>(
  name: Name,
  argument: Argument<Name>,
) => Promise<Result<Answer<Name>>>;

import type * as z from 'zod';
import type { battleCalls, battleForms, BattleViews } from './battle/contract';
import type { AnswerOf, ArgumentOf } from './call';
import type { shellCalls, Notice, Panel, ShellViews } from './common/contract';
import type { farmCalls, farmForms, FarmViews } from './farm/contract';
import type { heroesCalls, heroesForms, HeroesViews } from './heroes/contract';
import type { outpostCalls, outpostForms, OutpostViews } from './outpost/contract';
import type { Result } from './result';

/** Everything the window may ask for. A name starts with its owner: a game, or `shell`. */
type Calls = typeof shellCalls &
  typeof battleCalls &
  typeof farmCalls &
  typeof heroesCalls &
  typeof outpostCalls;

export type CallName = keyof Calls;
export type Argument<Name extends CallName> = ArgumentOf<Calls[Name]>;
export type Answer<Name extends CallName> = AnswerOf<Calls[Name]>;

/** The forms that are remembered, each with the schema of what is kept. */
type FormSchemas = typeof battleForms & typeof farmForms & typeof heroesForms & typeof outpostForms;

export type FormName = keyof FormSchemas;
export type Forms = { [Name in FormName]: z.infer<FormSchemas[Name]> };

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

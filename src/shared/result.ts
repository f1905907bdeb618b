import type { BattleRefusals } from './battle/refusals';
import type { CommonRefusals } from './common/refusals';
import type { FarmRefusals } from './farm/refusals';
import type { HeroesRefusals } from './heroes/refusals';
import type { OutpostRefusals } from './outpost/refusals';

/** Every reason to say no, by code, with the figures for its sentence. `text` is what was typed. */
export type Refusals = CommonRefusals &
  BattleRefusals &
  FarmRefusals &
  HeroesRefusals &
  OutpostRefusals;

export type Refusal = {
  [Code in keyof Refusals]: { code: Code; details: Refusals[Code]; file?: string };
}[keyof Refusals];

export interface Refused {
  ok: false;
  refusal: Refusal;
}

/** Refusals are values, not exceptions: they cross IPC whole and are worded at the far end. */
export type Result<T = void> = { ok: true; value: T } | Refused;

export function ok(): Result;
export function ok<T>(value: T): Result<T>;
export function ok(value?: unknown): Result<unknown> {
  return { ok: true, value };
}

export function refuse<Code extends keyof Refusals>(code: Code, details: Refusals[Code]): Refused {
  return { ok: false, refusal: { code, details } as Refusal };
}

/** The player backed out. Nothing changed, and nothing is shown. */
export const CANCELLED = refuse('cancelled', {});

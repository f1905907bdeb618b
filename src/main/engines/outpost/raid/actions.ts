// Effects and deeds as the engine runs them. The rows leave out what they do not need, and so have
// many shapes; these have one each, which a search reads several times faster.
import { recordOf } from '#shared/lists';
import type { Condition, Effect, Scope, Verb } from '#shared/outpost/raid/effects';
import { DEED_IDS, DEEDS } from '#shared/outpost/raid/raiders';

export interface Action {
  verb: Verb;
  on: Scope;
  amount: number;
  might: number;
  when: Condition | undefined;
}

export function actionOf({ verb, on = 'target', amount = 0, might = 0, when }: Effect): Action {
  return { verb, on, amount, might, when };
}

export const DEED_ACTIONS = recordOf(DEED_IDS, (deed) => DEEDS[deed].effects.map(actionOf));

export function blowOf(actions: readonly Action[]): Action | undefined {
  return actions.find(({ verb }) => verb === 'damage');
}

import { ok } from '#shared/result';
import { Autosave } from './autosave';
import { Document } from './document';
import { tallyFormat } from './tally.testing';

/** A launch of the app, with a tally for a game. `answers` replaces those of a careless player. */
export async function launch(answers = {}) {
  const autosave = new Autosave(tallyFormat, () => undefined);
  const { snapshot = { value: { count: 0 }, origin: { unsaved: false } } } =
    await autosave.recover();
  const owner = {
    askToSave: async () => 'discard',
    askToOverwrite: async () => 'overwrite',
    askToLose: async () => undefined,
    choosePath: async (current) => ok(current),
    onRetitled() {},
    onSaved() {},
    onRemark() {},
    onReplaced() {},
    ...answers,
  };
  return new Document(tallyFormat, autosave, owner, snapshot);
}

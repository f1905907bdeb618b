// The player's own entries are added at once under a plain name, and then edited like all the rest.
import { shallowRef, type ShallowRef } from 'vue';
import type { CharacterEdit } from '#shared/heroes/character/edits';
import type { OwnArmor, OwnWeapon } from '#shared/heroes/character/model';
import type { FullSheet } from '#shared/heroes/character/sheet';
import type { Result } from '#shared/result';
import { commitDrafts } from '../../../common/drafts';
import { report } from '../../../common/notices';
import { tc } from '../../characterTexts';
import { useHeroes } from '../../store';
import { open } from '../dialogs';
import { change, type CharacterView } from '../editing';

type OwnEdit = Extract<CharacterEdit, { kind: 'ownItem' | 'ownSpell' | 'ownFeature' }>;

export const PLAIN_WEAPON: OwnWeapon = {
  category: 'simple',
  kind: 'melee',
  dice: '1d6',
  damageType: 'slashing',
  properties: [],
};
export const PLAIN_ARMOR: OwnArmor = { kind: 'light', base: 11 };

const BLANKS = {
  weapon: (name) => ({ kind: 'ownItem', entry: { name, weapon: PLAIN_WEAPON } }),
  armor: (name) => ({ kind: 'ownItem', entry: { name, armor: PLAIN_ARMOR } }),
  item: (name) => ({ kind: 'ownItem', entry: { name } }),
  spell: (name) => ({ kind: 'ownSpell', entry: { name, level: 1 } }),
  feature: (name) => ({ kind: 'ownFeature', entry: { name } }),
} satisfies Record<string, (name: string) => OwnEdit>;

function ownIds({ items, spells, features }: FullSheet): string[] {
  return [...items, ...spells, ...features].flatMap(({ own }) => own?.id ?? []);
}

export async function addOwn(hero: CharacterView, what: keyof typeof BLANKS): Promise<void> {
  const before = ownIds(hero.full);
  const edit = BLANKS[what](tc.value.editor.own.add[what]);
  if (!(await change(hero, edit)).ok) return;
  const after = useHeroes().view.selected?.full;
  const id = after && ownIds(after).find((each) => !before.includes(each));
  if (id) open({ kind: edit.kind, id });
}

/** The fields that change. Those of a weapon or of armour are made from the entry as it then is. */
type Part<Entry> = Partial<Entry> | ((latest: Entry) => Partial<Entry>);

export interface OwnForm<Entry> {
  entry: ShallowRef<Entry>;
  /** For a field, which shows a refusal itself. */
  commit: (part: Part<Entry>) => Promise<Result<unknown>>;
  change: (part: Partial<Entry>) => Promise<unknown>;
}

/** An entry is sent whole, so each part is laid over the last one sent, answered or not. */
export function useOwnForm<Entry extends object>(
  first: Entry,
  save: (entry: Entry) => Promise<Result<unknown>>,
): OwnForm<Entry> {
  const entry = shallowRef(first) as ShallowRef<Entry>;
  async function commit(part: Part<Entry>): Promise<Result<unknown>> {
    // What is still being typed in another field goes first, or this would write over it.
    commitDrafts();
    const before = entry.value;
    entry.value = { ...before, ...(typeof part === 'function' ? part(before) : part) };
    const saved = await save(entry.value);
    if (!saved.ok) entry.value = before;
    return saved;
  }
  return { entry, commit, change: async (part) => report(await commit(part)) };
}

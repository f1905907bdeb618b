// Checks a character that comes from a file, where anything may have been written.
import type { CompleteHero } from '#shared/heroes/character/complete';
import type { Character, OwnItem, OwnSpell } from '#shared/heroes/character/model';
import { checkName } from '../names';
import { itemOf, spellOf } from './entries';
import { freeOwnId, ownIdsOf } from './ownEntries';
import { PLACES, withSoundWorn } from './possessions';
import { findQuestion } from './questions';
import { careerOf } from './walk';

interface Stray {
  /** Within the character. */
  path: (string | number)[];
  found: string;
}

/** The first id that names nothing, comes twice, or has no business where it stands. */
export function strayField(hero: CompleteHero): Stray | undefined {
  const [first] = strays(hero);
  return first;
}

function* strays(hero: CompleteHero): Generator<Stray> {
  const { character } = hero;
  const ownIds = ownIdsOf(character);
  const twin = ownIds.find((id, place) => ownIds.indexOf(id) < place);
  if (twin) yield { path: [], found: twin };

  const itemIds = character.items.map(({ id }) => id);
  for (const [place, id] of itemIds.entries()) {
    const isStray = !itemOf(character, id) || itemIds.indexOf(id) < place;
    if (isStray) yield { path: ['items', place, 'id'], found: id };
  }
  const { worn } = withSoundWorn(character);
  for (const place of PLACES) {
    const id = character.worn[place];
    if (id && !worn[place]) yield { path: ['worn', place], found: id };
  }
  for (const list of ['prepared', 'learned'] as const) {
    const id = character[list]?.find((spell) => !spellOf(character, spell));
    if (id) yield { path: [list], found: id };
  }

  const career = careerOf(hero);
  for (const [before, { picks = {} }] of character.levels.entries()) {
    for (const [key, ids] of Object.entries(picks)) {
      const taken = findQuestion(career, before + 1, key)?.picks;
      const id = ids.find((one, place) => one !== taken?.[place]);
      if (id) yield { path: ['levels', before, 'picks', key], found: id };
    }
  }
}

/** Makes each spell or item that the tables lack one of the player's own, named by its id. */
export function adoptStrangers(hero: CompleteHero): CompleteHero {
  const career = careerOf(hero);
  const { levels, items, worn, prepared, learned } = hero.character;
  const own = new Adoptions(hero.character);

  const adoptPick = (level: number, key: string, id: string): string => {
    const effect = findQuestion(career, level, key)?.effect;
    if (effect?.topic === 'spell') return own.spell(id, effect.spellLevel);
    return effect?.topic === 'equipment' || effect?.topic === 'tool' ? own.item(id) : id;
  };
  const renamed = {
    levels: levels.map(({ picks = {} }, before) => {
      const answers = Object.entries(picks).map(
        ([key, ids]) => [key, ids.map((id) => adoptPick(before + 1, key, id))] as const,
      );
      return { picks: Object.fromEntries(answers) };
    }),
    items: items.map((possession) => ({ ...possession, id: own.item(possession.id) })),
    // We know no figures for a stranger, so it cannot stay worn or wielded.
    worn: Object.fromEntries(Object.entries(worn).filter(([, id]) => !own.hasAdopted(id))),
    prepared: prepared?.map((id) => own.spell(id)),
    learned: learned?.map((id) => own.spell(id)),
  };
  return { ...hero, character: { ...own.character, ...renamed } };
}

class Adoptions {
  readonly #ids = new Map<string, string>();

  constructor(public character: Character) {}

  hasAdopted(item: string): boolean {
    return this.#ids.has(`ownItems/${item}`);
  }

  item(id: string): string {
    return itemOf(this.character, id) ? id : this.#adopt('ownItems', id, {});
  }

  spell(id: string, level = 1): string {
    return spellOf(this.character, id) ? id : this.#adopt('ownSpells', id, { level });
  }

  #adopt(
    list: 'ownItems' | 'ownSpells',
    stranger: string,
    more: Partial<OwnItem | OwnSpell>,
  ): string {
    const known = this.#ids.get(`${list}/${stranger}`);
    const name = checkName(stranger);
    if (known || !name.ok) return known ?? stranger;
    const entry = { id: freeOwnId(this.character), name: name.value, ...more };
    this.character = { ...this.character, [list]: [...(this.character[list] ?? []), entry] };
    this.#ids.set(`${list}/${stranger}`, entry.id);
    return entry.id;
  }
}

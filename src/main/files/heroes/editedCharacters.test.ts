import { expect, it } from 'vitest';
import { built } from '#engines/heroes/character/character.testing';
import { choicesOf } from '#engines/heroes/character/questions';
import { must } from '#engines/heroes/heroes.testing';
import {
  editCharacter,
  editHero,
  fullSheetOf,
  levelUp,
  optionsOf,
  swapScores,
} from '#engines/heroes/index';
import { Random } from '#engines/random';
import { ABILITIES } from '#shared/heroes/abilities';
import { CLASS_IDS } from '#shared/heroes/classes';
import { RACE_IDS } from '#shared/heroes/races';
import { ITEMS } from '#shared/heroes/srd/equipment/index';
import { SPELL_IDS } from '#shared/heroes/srd/spells/index';
import { fromFileJson, toFileText } from '../format';
import { heroesFormat } from './format';

const STEPS = Number(process.env.EDITS ?? 40);
const PLACES = ['armor', 'shield', 'mainHand', 'offHand'];

/** Anything that a player can do to a character, sensible or not. */
function anyChange(hero, random) {
  const pick = (list) => random.pick(list);
  const edit = (kind, more) => editCharacter(hero, { kind, ...more });
  const flag = pick([true, false]);
  const item = pick([...hero.character.items.map(({ id }) => id), 'torch']);
  const spell = pick(
    flag ? SPELL_IDS : [...fullSheetOf(hero).spells.map(({ term }) => term.id), 'own-1'],
  );
  const answer = () => {
    const { level, key, count } = pick(choicesOf(hero));
    const offered = must(optionsOf(hero, level, key)).options.map(({ term }) => term.id);
    return edit('pick', {
      level,
      key,
      picks: random.shuffled(offered).slice(0, random.below(count + 2)),
    });
  };
  return pick([
    answer,
    answer,
    answer,
    () => levelUp(hero),
    () => edit('level', { level: 1 + random.below(20) }),
    () => edit('fillChoices'),
    () => edit('hitPoints', { rolled: flag }),
    () => edit('item', { id: flag ? item : pick(Object.keys(ITEMS)), count: random.below(3) }),
    () => edit(pick(['stow', 'unpack']), { id: item, stowed: flag }),
    () => edit('wear', { place: pick(PLACES), id: item }),
    () =>
      edit(pick(['prepare', 'learn']), { id: spell, prepared: pick([true, false]), learned: flag }),
    () =>
      edit('override', {
        figure: pick(['hitPoints', 'score.constitution', 'prepared']),
        value: random.below(30) - 5,
      }),
    () =>
      edit('ownItem', {
        entry: { name: 'Coat', armor: { kind: pick(['shield', 'heavy']), base: 3 } },
      }),
    () => edit('ownSpell', { entry: { name: 'Zap', level: random.below(3) } }),
    () => edit('removeOwn', { id: `own-${1 + random.below(3)}` }),
    () => editHero(hero, pick([{ race: pick(RACE_IDS) }, { class: pick(CLASS_IDS) }])),
    () => editHero(hero, { background: pick(['acolyte', 'custom']) }),
    () => swapScores(hero, pick(ABILITIES), pick(ABILITIES)),
  ])();
}

it.for(CLASS_IDS)('a %s opens with the same sheet after any edits', { tags: ['slow'] }, (id) => {
  const random = new Random(id, 'edits');
  let hero = built({ class: id, level: 1 + random.below(20) });
  for (let step = 0; step < STEPS; step++) {
    const changed = anyChange(hero, random);
    if (!changed.ok) continue;
    hero = changed.value;
    const json = JSON.parse(must(toFileText(heroesFormat, { heroes: [hero], houseRules: {} })));
    const [opened] = must(fromFileJson(heroesFormat, json)).heroes;
    expect(heroesFormat.remarks(json)).toEqual([]);
    expect(fullSheetOf(opened)).toEqual(fullSheetOf(hero));
  }
});

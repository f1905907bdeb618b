import { beforeAll, expect, test } from 'vitest';
import { built } from '#engines/heroes/character/character.testing';
import { applyAction } from '#engines/heroes/play/apply';
import { seen } from '#engines/heroes/play/play.testing';
import { Random } from '#engines/random';
import { CLASS_IDS } from '#shared/heroes/classes';
import { playActionSchema } from '#shared/heroes/play/actions';
import { RACE_IDS } from '#shared/heroes/races';
import { CONDITIONS } from '#shared/heroes/srd/conditions';
import { loadCharacterTexts } from '#shared/heroes/texts/character/index';
import { entryText, sumText } from '#shared/heroes/texts/play/entries';
import { sum } from '#shared/lists';
import { playStateSchema } from './playSchema';

let texts;
beforeAll(async () => {
  texts = await Promise.all(['en', 'ru'].map(loadCharacterTexts));
});

/** Whatever the Play view has a button for, in kinds. */
function offered({ sheet, powers, riders, latest }, random) {
  const amount = 1 + random.below(sheet.hitPoints.value / 2);
  return [
    sheet.attacks.map(({ id }) => ({ kind: 'rollAttack', id })),
    sheet.spells.flatMap(({ term, ways }) =>
      ways.map((way) => ({ kind: 'cast', id: term.id, way })),
    ),
    powers.map(({ id }) => ({ kind: 'use', id, amount: 1 + random.below(3) })),
    [...riders.map((rider) => ({ ...rider, kind: 'addToHit' })), { kind: 'makeCritical' }],
    ['damage', 'damage', 'heal', 'temporary'].map((kind) => ({ kind, amount })),
    ['rollDeathSave', 'rollConcentration', 'rollInitiative', 'hitDie', 'revive'].map((kind) => ({
      kind,
    })),
    ['short', 'long'].map((length) => ({ kind: 'rest', length })),
    [{ kind: 'condition', id: random.pick(CONDITIONS), on: random.below(4) === 0 }],
    sheet.vitals.conditions.map((id) => ({ kind: 'condition', id, on: false })),
    latest?.gift ? [latest.gift] : [],
  ].filter((actions) => actions.length > 0);
}

test.each(CLASS_IDS)(
  'whatever a %s does is within the rules, is worded, and is read back whole',
  { tags: ['slow'] },
  (id) => {
    const random = new Random(id);
    let hero = built({ class: id, race: random.pick(RACE_IDS), level: 20 });
    for (let step = 0; step < 60; step++) {
      const action = playActionSchema.parse(random.pick(random.pick(offered(seen(hero), random))));
      const played = applyAction(hero, action, random);
      if (played.ok) hero = played.value;

      const { sheet, latest } = seen(hero);
      expect(sheet.vitals.hitPoints).toBeLessThanOrEqual(sheet.hitPoints.value);
      for (const pool of sheet.resources) expect(pool.left).toBeLessThanOrEqual(pool.max.value);
      for (const { total, addends } of latest?.rolls ?? []) {
        expect(Math.max(total, 0)).toBe(Math.max(sum(addends.map(({ value }) => value)), 0));
      }
      for (const t of latest ? texts : []) {
        const words = [entryText(t, latest), ...latest.rolls.map((roll) => sumText(t, roll))];
        expect(words.join(' ')).not.toMatch(/undefined|NaN|«»/);
      }
      const stored = JSON.parse(JSON.stringify(hero.character.play ?? {}));
      expect(playStateSchema.parse(stored)).toEqual(stored);
    }
    expect(hero.character.play.log).not.toHaveLength(0);
  },
);

test('a log that names an unknown spell keeps the name, as the player’s own', () => {
  const entry = { number: 1, deed: 'cast', of: { kind: 'spell', id: 'hex' }, rolls: [], notes: [] };
  expect(playStateSchema.parse({ log: [entry] }).log[0].of).toEqual({
    kind: 'own',
    id: 'hex',
    name: 'hex',
  });
});

import { expect, test } from 'vitest';
import { heroOf, must } from '#engines/heroes/heroes.testing';
import { restyle, sheetOf } from '#engines/heroes/index';
import { explain, TEXTS } from '#shared/texts/index';
import { fromFileJson, toFileText } from '../format';
import { heroesFormat } from './format';

const plain = heroOf([15, 14, 13, 12, 10, 8]);
plain.roll.method = 'array';
const restyled = must(restyle(plain, { hairstyle: 'braid', cloth: 'teal' }));

const saved = (hero) =>
  JSON.parse(must(toFileText(heroesFormat, { heroes: [hero], houseRules: {} })));
const appearanceIn = (json) => sheetOf(must(fromFileJson(heroesFormat, json)).heroes[0]).appearance;

test('a hero looks the same after saving and opening', () => {
  for (const hero of [plain, restyled]) {
    expect(appearanceIn(saved(hero))).toEqual(sheetOf(hero).appearance);
  }
  expect(appearanceIn(saved(restyled)).look).toEqual({ hairstyle: 'braid', cloth: 'teal' });
});

test('a hero from the first release, who has no id, looks the same each time', () => {
  const json = saved(plain);
  delete json.heroes[0].id;
  expect(appearanceIn(json)).toEqual(appearanceIn(structuredClone(json)));
});

test('only a changed look needs version 2', () => {
  const reset = must(restyle(restyled, {}));
  expect([plain, restyled, reset].map((hero) => saved(hero).version)).toEqual([1, 2, 1]);
});

test('an unknown hairstyle is refused by name', () => {
  const json = saved(restyled);
  json.heroes[0].look.hairstyle = 'mullet';
  expect(explain(TEXTS.en, fromFileJson(heroesFormat, json).refusal)).toMatch(/look\.hairstyle/);
});

import { homedir } from 'node:os';
import { expect, test } from 'vitest';
import { classic, seasons } from '#engines/farm/games.testing';
import { advise, farmView } from '#engines/farm/index';
import { idsOf } from '#shared/farm/catalog';
import { COMMANDS } from '#shared/farm/commands';
import { farmCalls } from '#shared/farm/contract';
import { RULE_SETS } from '#shared/farm/ruleSets';
import { explain, TEXTS } from '#shared/texts/index';
import { verbNumbered } from './menu';
import { findItem, findVerb } from './names';
import { parseLine } from './parse';
import { IN_MENU_ORDER, lineOf, usageOf, VERBS, wordingOf } from './verbs';

const offers = () =>
  farmView(classic({ crops: { wheat: 4 } }), { shop: 'max', barn: 'max' }).offers;
const parse = (line, language = 'en') => parseLine(line, { language, rules: 'seasons', offers });

test.each([
  ['buy chicken', { type: 'buy', id: 'chicken', count: 1 }],
  ['BUY \t КУРИЦА  3', { type: 'buy', id: 'chicken', count: 3 }],
  ['buy chickens 2', { type: 'buy', id: 'chicken', count: 2 }],
  ['buy пруд с карпами 2', { type: 'buy', id: 'carp', count: 2 }],
  ['buy duck max', { type: 'buy', id: 'duck', count: 8 }],
  ['plant "Apple Tree"', { type: 'plant', id: 'apple', count: 1 }],
  ['remove wheat всё', { type: 'remove', id: 'wheat', count: 4 }],
  ['Купить курица 3', { type: 'buy', id: 'chicken', count: 3 }],
  ['автопродажа-всего нет', { type: 'autosellAll' }],
  ['buy 2 chicken', { type: 'buy', id: 'chicken', count: 2 }],
  ['buy max ducks', { type: 'buy', id: 'duck', count: 8 }],
  ['plant 3 strawberries', { type: 'plant', id: 'strawberry', count: 3 }],
  ['sell all eggs', { type: 'sell', id: 'egg' }],
  ['sell 1,000 eggs', { type: 'sell', id: 'egg', count: 1000 }],
  ['next 1,000', { type: 'next', days: 1000 }],
  ['autosell wine 1,000.5', { type: 'autosell', id: 'wine', price: 1000.5 }],
  ['autosell wine 0', { type: 'autosell', id: 'wine', price: 0 }],
  ['sell all', { type: 'sell' }],
  ['sell', { type: 'sell' }],
  ['sell мед', { type: 'sell', id: 'honey' }],
  ['sell МЁД 2'.normalize('NFD'), { type: 'sell', id: 'honey', count: 2 }],
  ['sell wheat 5', { type: 'sell', id: 'grain', count: 5 }],
  ['sell картофель фри 5', { type: 'sell', id: 'chips', count: 5 }],
  ['improve осушенное болото', { type: 'improve', id: 'marsh' }],
  ['next', { type: 'next', days: 1 }],
  ['skip', { type: 'skip', days: 7 }],
  ['autosell eggs 2,5', { type: 'autosell', id: 'egg', price: 2.5 }],
  ['autosell egg off', { type: 'autosell', id: 'egg' }],
  ['autosellall 60%', { type: 'autosellAll', percent: 60 }],
  ['save Моя  ферма.farm', { type: 'save', path: 'Моя  ферма.farm' }],
  ['load "~/a b.farm"', { type: 'load', path: `${homedir()}/a b.farm` }],
])('%s', (line, value) => {
  expect(parse(line)).toEqual({ ok: true, value });
});

test.each([
  ['дальше 1 000', { type: 'next', days: 1000 }],
  ['автопродажа вино 1\u00a0000,5', { type: 'autosell', id: 'wine', price: 1000.5 }],
  ['автопродажа вино 2.5', { type: 'autosell', id: 'wine', price: 2.5 }],
  ['продать 1 000 яиц', { type: 'sell', id: 'egg', count: 1000 }],
  ['купить 2 курицы', { type: 'buy', id: 'chicken', count: 2 }],
  ['купить 5 кур', { type: 'buy', id: 'chicken', count: 5 }],
  ['построить летнюю кухню', { type: 'build', id: 'kitchen' }],
])('in Russian, %s', (line, value) => {
  expect(parse(line, 'ru')).toEqual({ ok: true, value });
});

test.each([
  ['animal', 'курицу уток кроликов овец коров ульев коз карпов свиней альпак'],
  [
    'crop',
    'пшеницу моркови картошку капусту подсолнухов томатов кукурузу клубники тыкв яблонь винограда тюльпанов',
  ],
  ['good', 'яйцо перьев пуха шерсти молока мёда брынзы рыб трюфелей руна зерна'],
])('each %s is known as it is counted in Russian', (kind, forms) => {
  const found = forms.split(' ').map((form) => findItem('seasons', kind, form));
  expect(found).toEqual(RULE_SETS.seasons.items[kind].slice(0, found.length));
});

test.each([
  ['by chicken', 'There is no command “by”. Did you mean “buy”? Type help to see them all.'],
  [
    'купит курица',
    'There is no command “купит”. Did you mean “купить”? Type help to see them all.',
  ],
  ['buy 2 chiken', 'There is no animal called “chiken”. Did you mean “chicken”?'],
  ['build пикарня', 'There is no workshop called “пикарня”. Did you mean “пекарня”?'],
  ['buy dragon 2', 'There is no animal called “dragon”.'],
])('“%s” gets the nearest known word, if any is near', (line, sentence) => {
  expect(explain(TEXTS.en, parse(line).refusal)).toBe(sentence);
});

test.each(['0', '-1', '1,5', '1e9', 'abc', '2 3', '1000000000'])(
  'the quantity “%s” is refused',
  (text) => {
    for (const start of ['buy chicken', 'plant wheat', 'remove wheat', 'sell egg', 'next']) {
      expect(parse(`${start} ${text}`).refusal).toMatchObject({
        code: 'number.notInRange',
        details: { text },
      });
    }
  },
);

test.each([
  ['dance', 'farm.unknownCommand'],
  ['constructor', 'farm.unknownCommand'],
  ['buy', 'farm.usage'],
  ['save', 'farm.usage'],
  ['undo 2', 'farm.usage'],
  ['buy 1,5 chicken', 'number.notInRange'],
  ['buy 2 chicken 3', 'number.notInRange'],
  ['autosell 3 eggs', 'farm.unknownItem'],
  ['build bakery 2', 'farm.usage'],
  ['autosell egg', 'farm.usage'],
  ['buy wheat 2', 'farm.unknownItem'],
  ['autosell egg 1.234', 'farm.badPrice'],
])('“%s” is refused as %s', (line, code) => {
  expect(parse(line).refusal.code).toBe(code);
});

test('every item answers to its id and to both of its names', () => {
  for (const [kind, ids] of Object.entries(RULE_SETS.seasons.items)) {
    for (const id of ids) {
      const names = [id, TEXTS.en.farm.names[id], TEXTS.ru.farm.names[id].toUpperCase()];
      expect(names.map((name) => findItem('seasons', kind, name))).toEqual([id, id, id]);
    }
  }
});

test('advice is printed as lines that can be typed', () => {
  for (const { command } of advise(seasons({ money: 5000, stock: { egg: 9 } }).farm.toState())) {
    expect(parse(lineOf(command)).value).toEqual(command);
  }
});

test('every verb has a menu number and a Russian word of its own', () => {
  expect(IN_MENU_ORDER.map((verb) => verbNumbered(`${VERBS[verb].menu}`))).toEqual(IN_MENU_ORDER);
  expect(IN_MENU_ORDER.map((verb) => findVerb(wordingOf(TEXTS.ru, verb).word))).toEqual(
    IN_MENU_ORDER,
  );
});

test('the released verbs keep their menu numbers and their arguments', () => {
  const released = Array.from({ length: 26 }, (_, index) => usageOf(verbNumbered(`${index + 1}`)));
  expect(released.join(', ')).toBe(
    'buy ID [N], plant ID [N], remove ID [N], sell [ID [N]], improve ID, next [DAYS], ' +
      'skip [DAYS], autosell ID PRICE|off, autosellall PERCENT|off, undo, status, shop, goals, ' +
      'advise, ledger FILE, save FILE, load FILE, help, quit, surplus, deliver ORDER, build ID, ' +
      'pause ID, resume ID, enlarge, par',
  );
});

test.each(idsOf(COMMANDS))('%s is the same command typed and sent by the window', (type) => {
  const { argument: schema } = farmCalls['farm.play'];
  const fields = Object.entries(COMMANDS[type].takes).map(([name, { of, kind }]) => [
    name,
    of ? RULE_SETS.seasons.items[of][0] : kind === 'plots' ? [3, 47] : 3,
  ]);
  const command = { type, ...Object.fromEntries(fields) };
  expect([parse(lineOf(command)).value, schema.parse(command)]).toEqual([command, command]);
  for (const [name] of fields) {
    expect(schema.safeParse({ ...command, [name]: 'moon' }).success).toBe(false);
  }
});

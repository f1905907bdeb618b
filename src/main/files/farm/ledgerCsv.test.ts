import { expect, test } from 'vitest';
import { classic, days, play } from '#engines/farm/games.testing';
import { TEXTS } from '#shared/texts/index';
import { ledgerCsv } from './ledgerCsv';

test('the ledger exports as CSV in the player’s language, with plain numbers', () => {
  const game = classic();
  play(game, { type: 'buy', id: 'duck', count: 2 }, { type: 'next', days: 1 });
  expect(ledgerCsv(game.farm.toState(), TEXTS.ru).split('\r\n')).toEqual([
    '\ufeffДень,Операция,Предмет,Количество,Сумма,Остаток',
    ',Начальный остаток,,,1000,1000',
    '1,Покупка,Утка,2,-170,830',
    '1,Корм,,,-5.2,824.8',
    '',
  ]);
  expect(ledgerCsv(game.farm.toState(), TEXTS.ru, { spreadsheet: 'ru' })).toContain(
    '1;Корм;;;-5,2;824,8',
  );
});

test('what is older than a year is one total of each kind, marked as earlier', () => {
  const game = classic({ crops: { carrot: 1 } });
  play(game, days(114));
  expect(ledgerCsv(game.farm.toState(), TEXTS.en).split('\r\n').slice(2, 4)).toEqual([
    'Earlier,Water,,,-2,998',
    '3,Water,,,-1,997',
  ]);
});

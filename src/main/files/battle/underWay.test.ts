import { expect, test } from 'vitest';
import { Match } from '#engines/battle/index';
import { LADDER } from '#shared/battle/ladder';
import { explain, TEXTS } from '#shared/texts/index';
import { fromFileJson, toFileText } from '../format';
import { underWayFormat } from './underWay';

function afterOrders(count) {
  const { setup, command } = LADDER.warband;
  const match = new Match(setup, '7/2', command);
  for (let n = 0; n < count; n++) match.order(match.turn.choices.at(-1));
  return match;
}

const stored = (match) => JSON.parse(toFileText(underWayFormat, { match, rung: 'warband' }).value);

test('a ladder battle comes back from its autosave with its rung, its moves and its turn', () => {
  const left = afterOrders(12);
  const { match, rung } = fromFileJson(underWayFormat, stored(left)).value;
  expect([rung, match.log, match.turn]).toEqual(['warband', left.log, left.turn]);
});

test('one that was finished for the player comes back as such', () => {
  const left = afterOrders(2);
  left.finish();
  const { match } = fromFileJson(underWayFormat, stored(left)).value;
  expect([match.log, match.record.delegated]).toEqual([left.log, true]);
});

test.each([
  [(json) => (json.orders[2].target = 'nobody'), 'do not allow order 3'],
  [(json) => (json.orders = Array(100_001).fill(0)), '100,000'],
  [(json) => (json.rules['orcs.mage.count'] = 50), 'would have 57 units'],
  [(json) => (json.seed = ''), '“seed”'],
  [(json) => delete json.command, '“command”'],
])('a damaged autosave is refused, naming the cause: %#', (edit, cause) => {
  const json = stored(afterOrders(3));
  edit(json);
  expect(explain(TEXTS.en, fromFileJson(underWayFormat, json).refusal)).toContain(cause);
});

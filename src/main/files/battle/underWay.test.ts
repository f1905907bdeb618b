import { expect, test } from 'vitest';
import { Match } from '#engines/battle/index';
import { LADDER } from '#shared/battle/ladder';
import { explain, TEXTS } from '#shared/texts/index';
import { fromFileJson, toFileText } from '../format';
import { battleFormat } from './format';
import { underWayFormat } from './underWay';

function afterOrders(count) {
  const { setup, command } = LADDER.warband;
  const match = new Match(setup, '7/2', command);
  for (let n = 0; n < count; n++) match.order(match.turn.choices.at(-1));
  return match;
}

const stored = (match) =>
  JSON.parse(toFileText(underWayFormat, { match, rung: 'warband', seen: 5 }).value);

test('a ladder battle comes back with its rung, its moves, its turn and its standing orders', () => {
  const left = afterOrders(0);
  for (let n = 0; n < 3; n++) left.order({ ...left.hint(true).value, stands: true });
  const { match, rung, seen } = fromFileJson(underWayFormat, stored(left)).value;
  expect([rung, seen, match.log, match.turn]).toEqual(['warband', 5, left.log, left.turn]);
  expect(match.record.standing).toEqual(left.record.standing);
  expect(Object.keys(match.record.standing.casters)).toEqual(['light-mage-1']);
});

test('one that was finished for the player comes back as such', () => {
  const left = afterOrders(2);
  left.finish();
  const { match } = fromFileJson(underWayFormat, stored(left)).value;
  expect([match.log, match.record.ending]).toEqual([left.log, 'delegated']);
});

test('where a log is wanted, it is refused as a battle under way', () => {
  const { refusal } = fromFileJson(battleFormat, stored(afterOrders(2)));
  expect(explain(TEXTS.en, refusal)).toContain('a battle under way, not a log');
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

import type { ItemId, Rules } from '#shared/farm/catalog';
import type { ActionId, ItemArgument } from '#shared/farm/commands';
import { RULE_SETS } from '#shared/farm/ruleSets';
import type { FarmView } from '#shared/farm/views';
import { ok, refuse, type Result } from '#shared/result';
import type { Texts } from '#shared/texts/index';
import { table } from '#shared/texts/table';
import type { Terminal } from '../terminal';
import { IN_MENU_ORDER, isErrand, VERBS, verbsOf, wordingOf, type Verb } from './verbs';

type Choice = [word: string, label: string];

const EVERYTHING = 'all';

/** An action keeps its number while others come and go, so that habits and scripts hold. */
export function menuText(t: Texts, actions: ActionId[], rules: Rules): string {
  const isOffered = (type: Verb): boolean =>
    type === 'par'
      ? rules !== 'classic'
      : isErrand({ type }) || actions.some((action) => action === type);
  const entries = verbsOf(rules)
    .filter(isOffered)
    .map((verb) => `${String(VERBS[verb].menu).padStart(2)}. ${wordingOf(t, verb).title}`);
  const half = Math.ceil(entries.length / 2);
  const rows = entries.slice(0, half).map((entry, row) => [entry, entries[half + row] ?? '']);
  return `${t.farm.terminal.menu}\n${table(rows, 2)}`;
}

export function verbNumbered(line: string): Verb | undefined {
  if (!/^\d+\.?$/.test(line)) return undefined;
  return IN_MENU_ORDER.find((verb) => VERBS[verb].menu === parseInt(line));
}

/** Asks for a verb's arguments, and gives the line that would have been typed. */
export async function askArguments(
  terminal: Terminal,
  verb: Verb,
  view: FarmView,
): Promise<Result<string>> {
  const { t } = terminal;
  const words: string[] = [verb];
  for (const argument of Object.values(VERBS[verb].takes)) {
    if (argument.kind === 'item' || argument.kind === 'order') {
      const choices = argument.kind === 'item' ? items(t, view, argument) : orders(t, view);
      if (choices.length === 0) break;
      const choice = await choose(terminal, choices);
      if (choice === '') return ok('');
      if (choice === EVERYTHING) break;
      words.push(choice);
    } else if (!('unasked' in argument)) {
      const answer = await terminal.readLine(t.farm.terminal.ask[argument.kind]);
      if (!answer) return refuse('farm.noAnswer', {});
      words.push(answer);
    }
  }
  return ok(words.join(' '));
}

async function choose(terminal: Terminal, choices: Choice[]): Promise<string> {
  terminal.print(choices.map(([, label], index) => `${index + 1}. ${label}`).join('\n'));
  const answer = (await terminal.readLine(terminal.t.farm.terminal.choose)) ?? '';
  return choices[Number(answer) - 1]?.[0] ?? answer;
}

function orders({ farm }: Texts, view: FarmView): Choice[] {
  return view.orders.map(({ number, good, quantity }) => [
    String(number),
    farm.lot(good, quantity),
  ]);
}

function items(t: Texts, view: FarmView, { of, owned, optional }: ItemArgument): Choice[] {
  const ids: readonly ItemId[] = RULE_SETS[view.rules].items[of];
  const choices = (owned ? onTheFarm(t, view) : forSale(t, view)).filter(([id]) =>
    ids.includes(id),
  );
  const everything = `${t.farm.terminal.everything}: ${t.farm.coins(view.barn.takings)}`;
  return optional ? [[EVERYTHING, everything], ...choices] : choices;
}

function forSale({ farm: { names, coins } }: Texts, view: FarmView): [ItemId, string][] {
  return (view.homestead?.cards ?? [...view.offers, ...view.improvements, ...view.workshops])
    .filter(({ level }) => level <= view.level)
    .map(({ id, cost }) => [id, `${names[id]}: ${coins(cost)}`]);
}

function onTheFarm({ farm }: Texts, view: FarmView): [ItemId, string][] {
  const held = [
    ...(view.homestead?.cards.filter(({ kind }) => kind !== 'workshop') ?? view.offers).map(
      ({ id, owned }) => ({ id, count: owned }),
    ),
    ...view.workshops.map(({ id, size }) => ({ id, count: size })),
  ].filter(({ count }) => count > 0);
  return [...held, ...view.barn.goods].map(({ id, count }) => [id, farm.lot(id, count)]);
}

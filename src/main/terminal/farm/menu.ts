import { idsOf, type ItemId } from '#shared/farm/catalog';
import type { ActionId, Command } from '#shared/farm/play';
import type { FarmView } from '#shared/farm/views';
import { ok, refuse, type Result } from '#shared/result';
import type { Texts } from '#shared/texts/index';
import { table } from '#shared/texts/table';
import type { Terminal } from '../terminal';
import { VERBS, type Errand, type Verb } from './parse';

const NUMBERED = idsOf(VERBS);
const ERRANDS: Verb[] = [
  'status',
  'shop',
  'goals',
  'advise',
  'ledger',
  'save',
  'load',
  'help',
  'quit',
];

const QUESTIONS: Partial<Record<Verb, keyof Texts['farm']['terminal']['ask']>> = {
  buy: 'count',
  plant: 'count',
  remove: 'count',
  sell: 'count',
  skip: 'days',
  autosell: 'price',
  autosellAll: 'percent',
  ledger: 'file',
  save: 'file',
  load: 'file',
};

/** An action keeps its number while others come and go, so that habits and scripts hold. */
export function menuText(t: Texts, actions: ActionId[], withPar: boolean): string {
  const offered: Verb[] = [...actions, ...ERRANDS, ...(withPar ? (['par'] as const) : [])];
  const entries = NUMBERED.flatMap((verb, index) =>
    offered.includes(verb)
      ? `${String(index + 1).padStart(2)}. ${t.farm.terminal.verbs[verb]}`
      : [],
  );
  const half = Math.ceil(entries.length / 2);
  const rows = entries.slice(0, half).map((entry, row) => [entry, entries[half + row] ?? '']);
  return `${t.farm.terminal.menu}\n${table(rows, 2)}`;
}

export function verbNumbered(line: string): Verb | undefined {
  return /^\d+\.?$/.test(line) ? NUMBERED[parseInt(line) - 1] : undefined;
}

/** Asks for a verb's arguments, and gives the line that would have been typed. */
export async function askArguments(
  terminal: Terminal,
  verb: Verb,
  view: FarmView,
): Promise<Result<string>> {
  const texts = terminal.t.farm.terminal;
  const words: string[] = [verb];
  const choices = choicesFor(terminal.t, verb, view);
  if (choices.length > 0) {
    terminal.print(choices.map(([, label], index) => `${index + 1}. ${label}`).join('\n'));
    const answer = (await terminal.readLine(texts.choose)) ?? '';
    if (answer === '') return ok('');
    const choice = choices[Number(answer) - 1]?.[0] ?? answer;
    if (choice === 'all') return ok(verb);
    words.push(choice);
  } else if (/ID|ORDER/.test(VERBS[verb])) {
    return ok(verb);
  }
  const question = QUESTIONS[verb];
  if (!question) return ok(words.join(' '));
  const answer = (await terminal.readLine(texts.ask[question])) ?? '';
  return answer === '' ? refuse('farm.noAnswer', {}) : ok([...words, answer].join(' '));
}

function choicesFor(t: Texts, verb: Verb, view: FarmView): [word: string, label: string][] {
  const { names, coins, lot } = t.farm;
  const priced = (items: { id: ItemId; level: number; cost: number }[]): [string, string][] =>
    items
      .filter(({ level }) => level <= view.level)
      .map(({ id, cost }) => [id, `${names[id]}: ${coins(cost)}`]);
  const goods = view.barn.goods.map(({ id, count }): [string, string] => [id, lot(id, count)]);
  switch (verb) {
    case 'buy':
      return priced(view.offers.filter(({ kind }) => kind === 'animal'));
    case 'plant':
      return priced(view.offers.filter(({ kind }) => kind === 'crop'));
    case 'remove':
      return view.offers
        .filter(({ owned }) => owned > 0)
        .map(({ id, owned }) => [id, lot(id, owned)]);
    case 'sell':
      return [['all', `${t.farm.terminal.everything}: ${coins(view.barn.takings)}`], ...goods];
    case 'autosell':
      return goods;
    case 'improve':
      return priced(view.improvements);
    case 'build':
      return priced(view.workshops);
    case 'pause':
    case 'resume':
      return view.workshops.filter(({ size }) => size > 0).map(({ id }) => [id, names[id]]);
    case 'deliver':
      return view.orders.map((order) => [String(order.number), lot(order.good, order.quantity)]);
    default:
      return [];
  }
}

export function isErrand(request: Command | Errand): request is Errand {
  return request.type === 'par' || ERRANDS.includes(request.type);
}

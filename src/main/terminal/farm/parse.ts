import { homedir } from 'node:os';
import { idsOf } from '#shared/farm/catalog';
import { MAX_ASKING_PERCENT, MAX_DAY, MAX_DAYS_AT_ONCE, MAX_QUANTITY } from '#shared/farm/limits';
import type { Command } from '#shared/farm/play';
import { parsePrice } from '#shared/farm/price';
import type { ItemKind } from '#shared/farm/refusals';
import type { FarmView } from '#shared/farm/views';
import { ok, refuse, type Result } from '#shared/result';
import { TEXTS } from '#shared/texts/index';
import { parseWholeNumber } from '#shared/wholeNumber';
import { plainName } from '../spelling';
import { findItem, type IdOf } from './names';

/** Every command and what follows it. The order gives each its fixed number in the menu. */
export const VERBS = {
  buy: 'ID [N]',
  plant: 'ID [N]',
  remove: 'ID [N]',
  sell: '[ID [N]]',
  improve: 'ID',
  next: '[DAYS]',
  skip: '[DAYS]',
  autosell: 'ID PRICE|off',
  autosellAll: 'PERCENT|off',
  undo: '',
  status: '',
  shop: '',
  goals: '',
  advise: '',
  ledger: 'FILE',
  save: 'FILE',
  load: 'FILE',
  help: '',
  quit: '',
  surplus: '',
  deliver: 'ORDER',
  build: 'ID',
  pause: 'ID',
  resume: 'ID',
  enlarge: '',
  par: '',
};
export type Verb = keyof typeof VERBS;

/** What the terminal does by itself, without the engine. */
export type Errand =
  | { type: 'status' | 'shop' | 'goals' | 'advise' | 'par' | 'help' | 'quit' }
  | { type: 'save' | 'load' | 'ledger'; path: string };

/** A command is understood in every language, whichever the terminal speaks. */
const VERB_BY_WORD = new Map(
  Object.values(TEXTS).flatMap(({ farm }) =>
    idsOf(VERBS).map((verb) => [plainName(farm.terminal.ownWords[verb] ?? verb), verb] as const),
  ),
);

const USUAL_SKIP = 7;
const LONGEST_NAME_WORDS = 4;
const ALL = /^(max|all|вс[её]|макс)$/i;
const OFF = /^(off|нет)$/i;

export function usageOf(verb: Verb): string {
  return `${verb.toLowerCase()} ${VERBS[verb]}`.trim();
}

/** @param view gives the farm, for a quantity of "max" */
export function parseLine(line: string, view: () => FarmView): Result<Command | Errand> {
  const [word = ''] = line.split(/\s/, 1);
  const rest = line.slice(word.length).trim();
  const type = VERB_BY_WORD.get(plainName(word));
  if (!type) return refuse('farm.unknownCommand', { text: word });
  const fits = rest === '' ? !/^[A-Z]/.test(VERBS[type]) : VERBS[type] !== '';
  if (!fits) return refuse('farm.usage', { usage: usageOf(type) });

  switch (type) {
    case 'buy':
    case 'plant':
    case 'remove': {
      const kind = ({ buy: 'animal', plant: 'crop', remove: 'producer' } as const)[type];
      return andThen(itemAndRest(kind, rest), ([id, text = '1']) => {
        const offer = ALL.test(text) ? view().offers.find((o) => o.id === id) : undefined;
        const most = offer && Math.max(1, type === 'remove' ? offer.owned : offer.count);
        return andThen(most ? ok(most) : quantity(text), (count) =>
          ok({ type, id, count } as Command),
        );
      });
    }
    case 'sell':
      if (rest === '' || ALL.test(rest)) return ok({ type });
      return andThen(itemAndRest('good', rest), ([id, text]) =>
        text === undefined || ALL.test(text)
          ? ok({ type, id })
          : andThen(quantity(text), (count) => ok({ type, id, count })),
      );
    case 'improve':
      return andThen(item('improvement', rest), (id) => ok({ type, id }));
    case 'build':
    case 'pause':
    case 'resume':
      return andThen(item('workshop', rest), (id) => ok({ type, id }));
    case 'next':
    case 'skip':
      if (rest === '') return ok({ type, days: type === 'skip' ? USUAL_SKIP : 1 });
      return andThen(parseWholeNumber(rest, 1, MAX_DAYS_AT_ONCE), (days) => ok({ type, days }));
    case 'autosell':
      return andThen(itemAndRest('good', rest), ([id, text]) => {
        if (text === undefined) return refuse('farm.usage', { usage: usageOf(type) });
        if (OFF.test(text)) return ok({ type, id });
        return andThen(parsePrice(text), (price) => ok({ type, id, price }));
      });
    case 'autosellAll':
      if (OFF.test(rest)) return ok({ type });
      return andThen(parseWholeNumber(rest.replace(/%$/, ''), 0, MAX_ASKING_PERCENT), (percent) =>
        ok({ type, percent }),
      );
    case 'deliver':
      return andThen(parseWholeNumber(rest, 1, MAX_DAY), (order) => ok({ type, order }));
    case 'save':
    case 'load':
    case 'ledger':
      return ok({ type, path: typedPath(rest) });
    default:
      return ok({ type });
  }
}

/** A command as it would be typed. Its fields are declared in the order of its arguments. */
export function lineOf(command: Command): string {
  return Object.values(command).join(' ');
}

function andThen<T>(
  result: Result<T>,
  next: (value: T) => Result<Command | Errand>,
): Result<Command | Errand> {
  return result.ok ? next(result.value) : result;
}

function quantity(text: string): Result<number> {
  return parseWholeNumber(text, 1, MAX_QUANTITY);
}

function item<Kind extends ItemKind>(kind: Kind, text: string): Result<IdOf<Kind>> {
  const id = findItem(kind, text);
  return id ? ok(id) : refuse('farm.unknownItem', { text, kind });
}

/** A name may have spaces, so the longest run of words that is one is taken as the name. */
function itemAndRest<Kind extends ItemKind>(
  kind: Kind,
  text: string,
): Result<[IdOf<Kind>, string | undefined]> {
  const words = text.split(/\s+/);
  for (let length = Math.min(words.length, LONGEST_NAME_WORDS); length > 0; length--) {
    const id = findItem(kind, words.slice(0, length).join(' '));
    if (id) return ok([id, words.slice(length).join(' ') || undefined]);
  }
  const name = words.filter((word) => !/^\d+$/.test(word)).join(' ') || text;
  return refuse('farm.unknownItem', { text: name, kind });
}

/** No shell reads this line, so the quotes and the `~` that people type from habit are undone here. */
function typedPath(text: string): string {
  const unquoted = /^(["'])(.+)\1$/.exec(text)?.[2] ?? text;
  return unquoted.replace(/^~(?=[/\\])/, () => homedir());
}

// Reads a typed line by its verb's declaration: at most one item, and then a number, plots or a file.
import { homedir } from 'node:os';
import { farmView, type GameManager } from '#engines/farm/index';
import type { ItemId, Rules } from '#shared/farm/catalog';
import type { Command, ItemArgument, NumberArgument } from '#shared/farm/commands';
import { MAX_ASKING_PERCENT, MAX_DAY, MAX_DAYS_AT_ONCE, MAX_QUANTITY } from '#shared/farm/limits';
import { parsePrice } from '#shared/farm/price';
import type { OfferView } from '#shared/farm/views';
import type { Language } from '#shared/language';
import { parseWholeNumber } from '#shared/numbers';
import { ok, refuse, type Result } from '#shared/result';
import { findItem, findVerb, nearestItem, nearestVerb } from './names';
import { LIKE_A_PLOT, parsePlot, parsePlots } from './plots';
import { mayBeLeftOut, usageOf, VERBS, type Errand } from './verbs';

const LONGEST_NAME_WORDS = 4;
const ALL = /^(max|all|вс[её]|макс)$/i;
const OFF = /^(off|нет)$/i;
const NUMERIC = /^[-+−]?\d/;

export interface Context {
  language: Language;
  rules: Rules;
  /** The shop, priced for the most that can be bought. Asked only for a quantity of "max". */
  offers(): Pick<OfferView, 'owned' | 'count' | 'id'>[];
}

export function contextOf(language: Language, game: GameManager): Context {
  const { farm } = game;
  function offers(): ReturnType<Context['offers']> {
    const view = farmView(game, { shop: 'max', barn: 'max' });
    if (!view.homestead) return view.offers;
    return farm.content.producers.map((producer) => {
      const cost = view.homestead?.cards.find(({ id }) => id === producer.name)?.cost ?? Infinity;
      return {
        id: producer.name,
        owned: farm.count(producer),
        count: Math.min(view.freeLand, Math.floor(view.money / cost)),
      };
    });
  }
  return { language, rules: farm.place.rules, offers };
}

interface Item {
  id: ItemId;
  owned?: boolean;
}

export function parseLine(line: string, context: Context): Result<Command | Errand> {
  const [word = ''] = line.split(/\s/, 1);
  const type = findVerb(word);
  if (!type) return refuse('farm.unknownCommand', { text: word, meant: nearestVerb(word) });

  const misused = refuse('farm.usage', { usage: usageOf(type) });
  const takes = Object.entries(VERBS[type].takes);
  const isCounted = takes.some(([, { kind }]) => kind === 'count');
  const fields: Record<string, string | number | number[]> = {};
  let rest = line.slice(word.length).trim();
  let item: Item | undefined;

  for (const [name, argument] of takes) {
    if (rest === '') {
      if (!mayBeLeftOut(argument)) return misused;
      if ('usual' in argument && argument.usual) fields[name] = argument.usual;
    } else if (argument.kind === 'file') {
      [fields[name], rest] = [typedPath(rest), ''];
    } else if (argument.kind === 'item') {
      if (argument.optional && ALL.test(rest)) return ok({ type } as Command);
      const found = itemAndRest(context.rules, argument, rest, isCounted);
      if (!found.ok) return found;
      [fields[name], rest] = found.value;
      item = { id: found.value[0], owned: argument.owned };
    } else if (argument.kind === 'plot' || argument.kind === 'plots') {
      const [typed = ''] = argument.kind === 'plot' ? rest.split(/\s/, 1) : [rest];
      const plots = argument.kind === 'plot' ? parsePlot(typed) : parsePlots(typed);
      if (!plots.ok) return plots;
      [fields[name], rest] = [plots.value, rest.slice(typed.length).trim()];
    } else {
      const number = numberIn(rest, argument, context, item);
      if (!number.ok) return number;
      if (number.value !== undefined) fields[name] = number.value;
      rest = '';
    }
  }
  return rest === '' ? ok({ type, ...fields } as Command | Errand) : misused;
}

/** Gives nothing where the command leaves the number out: for "off", and for all of a product. */
function numberIn(
  text: string,
  { kind, optional }: NumberArgument,
  context: Context,
  item?: Item,
): Result<number | undefined> {
  const { language } = context;
  switch (kind) {
    case 'count':
      if (!ALL.test(text)) return parseWholeNumber(text, language, 1, MAX_QUANTITY);
      return ok(optional ? undefined : mostOf(context, item));
    case 'days':
      return parseWholeNumber(text, language, 1, MAX_DAYS_AT_ONCE);
    case 'order':
    case 'option':
      return parseWholeNumber(text, language, 1, MAX_DAY);
    case 'price':
      return OFF.test(text) ? ok(undefined) : parsePrice(text, language);
    case 'percent':
      if (OFF.test(text)) return ok(undefined);
      return parseWholeNumber(text.replace(/%$/, ''), language, 0, MAX_ASKING_PERCENT);
  }
}

/** Never less than one, so that the engine's refusal says what is lacking. */
function mostOf(context: Context, item?: Item): number {
  const offer = context.offers().find(({ id }) => id === item?.id);
  return Math.max(1, (item?.owned ? offer?.owned : offer?.count) ?? 0);
}

/** A name may have spaces, so the longest run of words that is one is taken as the name. */
function itemAndRest(
  rules: Rules,
  { of: kind }: ItemArgument,
  text: string,
  isCounted: boolean,
): Result<[ItemId, string]> {
  const words = text.split(/\s+/);
  const isCount = (word: string): boolean => NUMERIC.test(word) || ALL.test(word);
  // A count may come first, as it does in speech.
  const start = isCounted
    ? Math.max(
        0,
        words.findIndex((word) => !isCount(word)),
      )
    : 0;
  for (let end = Math.min(words.length, start + LONGEST_NAME_WORDS); end > start; end--) {
    const id = findItem(rules, kind, words.slice(start, end).join(' '));
    if (!id) continue;
    // A comma between two counts keeps `1 chicken 000` from being read as one number.
    const sides = [words.slice(0, start), words.slice(end)].map((side) => side.join(' '));
    return ok([id, sides.filter(Boolean).join(', ')]);
  }
  const name =
    words
      .filter((word) => !isCount(word) && !OFF.test(word) && !LIKE_A_PLOT.test(word))
      .join(' ') || text;
  return refuse('farm.unknownItem', { text: name, kind, meant: nearestItem(rules, kind, name) });
}

/** No shell reads this line, so the quotes and the `~` that people type from habit are undone here. */
function typedPath(text: string): string {
  const unquoted = /^(["'])(.+)\1$/.exec(text)?.[2] ?? text;
  return unquoted.replace(/^~(?=[/\\])/, () => homedir());
}

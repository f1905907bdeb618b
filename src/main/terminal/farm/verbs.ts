// All that can be typed: the engine's commands, and the errands that the terminal runs by itself.
import { idsOf, type Rules, type ThingId } from '#shared/farm/catalog';
import { COMMANDS } from '#shared/farm/commands';
import type { Command, CommandArgument, Declaration } from '#shared/farm/commands';
import { plotName } from '#shared/farm/grid';
import type { Verb as Wording } from '#shared/farm/texts/wording';
import type { Texts } from '#shared/texts/index';

export type Argument = CommandArgument | { kind: 'file' };

const path = { kind: 'file' } as const;

const ERRANDS = {
  status: { menu: 11, takes: {} },
  shop: { menu: 12, takes: {} },
  goals: { menu: 13, takes: {} },
  advise: { menu: 14, takes: {} },
  ledger: { menu: 15, takes: { path } },
  save: { menu: 16, takes: { path } },
  load: { menu: 17, takes: { path } },
  help: { menu: 18, takes: {} },
  quit: { menu: 19, takes: {} },
  par: { menu: 26, takes: {} },
  map: { menu: 33, takes: {} },
  look: { menu: 34, takes: { plot: { kind: 'plot' } } },
  where: { menu: 35, takes: { id: { kind: 'item', of: 'thing' } } },
} as const;

type ErrandId = keyof typeof ERRANDS;
interface ErrandFields {
  path: string;
  plot: number;
  id: ThingId;
}
export type Errand = {
  [Type in ErrandId]: { type: Type } & Pick<
    ErrandFields,
    keyof (typeof ERRANDS)[Type]['takes'] & keyof ErrandFields
  >;
}[ErrandId];

export type Verb = Command['type'] | ErrandId;

export const VERBS: Record<Verb, Declaration<Argument>> = { ...COMMANDS, ...ERRANDS };
export const IN_MENU_ORDER = idsOf(VERBS).sort((a, b) => VERBS[a].menu - VERBS[b].menu);

const PLACEHOLDERS: Record<Argument['kind'], string> = {
  item: 'ID',
  count: 'N',
  days: 'DAYS',
  order: 'ORDER',
  price: 'PRICE|off',
  percent: 'PERCENT|off',
  option: 'N',
  plot: 'PLOT',
  plots: 'PLOTS',
  file: 'FILE',
};

/** Homestead's verbs are numbered last, from this one. */
const FIRST_OF_HOMESTEAD = COMMANDS.place.menu;

export function verbsOf(rules: Rules): Verb[] {
  return IN_MENU_ORDER.filter((verb) =>
    rules === 'homestead' ? verb !== 'improve' : VERBS[verb].menu < FIRST_OF_HOMESTEAD,
  );
}

export function isErrand(request: { type: Verb }): request is Errand {
  return request.type in ERRANDS;
}

export function wordingOf({ farm }: Texts, verb: Verb): Wording {
  return { ...farm.commands, ...farm.terminal.errands }[verb];
}

export function mayBeLeftOut(argument: Argument): boolean {
  return 'optional' in argument || 'usual' in argument;
}

/** As in `sell [ID [N]]`. */
export function usageOf(verb: Verb): string {
  const taken = Object.values(VERBS[verb].takes).reduceRight((later, argument) => {
    const words = `${PLACEHOLDERS[argument.kind]} ${later}`.trim();
    return mayBeLeftOut(argument) ? `[${words}]` : words;
  }, '');
  return `${verb.toLowerCase()} ${taken}`.trim();
}

/** A command as it would be typed. */
export function lineOf(command: Command): string {
  const fields: Record<string, string | number | number[] | undefined> = command;
  const words = Object.entries(VERBS[command.type].takes).flatMap(
    ([name, argument]): (string | number)[] => {
      const value = fields[name] ?? (mayBeLeftOut(argument) ? [] : 'off');
      const isPlot = argument.kind === 'plot' || argument.kind === 'plots';
      return [value].flat().map((word) => (isPlot ? plotName(Number(word)) : word));
    },
  );
  return [command.type, ...words].join(' ');
}

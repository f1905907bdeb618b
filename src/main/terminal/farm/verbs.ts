// All that can be typed: the engine's commands, and the errands that the terminal runs by itself.
import { idsOf } from '#shared/farm/catalog';
import { COMMANDS } from '#shared/farm/commands';
import type { Command, Declaration, ItemArgument, NumberArgument } from '#shared/farm/commands';
import type { Verb as Wording } from '#shared/farm/texts/wording';
import type { Texts } from '#shared/texts/index';

export type Argument = ItemArgument | NumberArgument | { kind: 'file' };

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
} as const;

type ErrandId = keyof typeof ERRANDS;
export type Errand = {
  [Type in ErrandId]: { type: Type } & Record<keyof (typeof ERRANDS)[Type]['takes'], string>;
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
  file: 'FILE',
};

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
  const fields: Record<string, string | number | undefined> = command;
  const words = Object.entries(VERBS[command.type].takes).flatMap(
    ([name, argument]) => fields[name] ?? (mayBeLeftOut(argument) ? [] : 'off'),
  );
  return [command.type, ...words].join(' ');
}

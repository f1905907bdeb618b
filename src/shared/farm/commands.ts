// Every command, declared once. The `Command` type, the window's call schema, and the terminal's
// word, arguments, menu and help all follow from this table.
import type { IdOf, ItemKind } from './catalog';

/** One item of the catalogue. The menu offers those for sale or, with `owned`, those on the farm. */
export interface ItemArgument {
  kind: 'item';
  of: ItemKind;
  owned?: true;
  /** Left out, it means all of them. */
  optional?: true;
}

export interface NumberArgument {
  /** A price or a percentage may be "off", and is then left out of the command. */
  kind: 'count' | 'days' | 'order' | 'option' | 'price' | 'percent';
  /** What is meant if none is typed. */
  usual?: number;
  /** The menu takes the usual number without asking. */
  unasked?: true;
  /** Left out, it means all that there is. */
  optional?: true;
}

/** One plot of the land, or several. */
type PlotArgument = { kind: 'plot' } | { kind: 'plots' };

export type CommandArgument = ItemArgument | NumberArgument | PlotArgument;

export interface Declaration<Argument = CommandArgument> {
  /** Its number in the terminal's menu, which scripts rely on. */
  menu: number;
  /** The command's fields, in the order in which they are typed. */
  takes: Record<string, Argument>;
}

const count = { kind: 'count', usual: 1 } as const;
const plots = { kind: 'plots' } as const;
const option = { kind: 'option' } as const;
const builtWorkshop = { kind: 'item', of: 'workshop', owned: true } as const;
const ownGood = { kind: 'item', of: 'good', owned: true } as const;

// prettier-ignore
export const COMMANDS = {
  buy:         { menu:  1, takes: { id: { kind: 'item', of: 'animal' }, count } },
  plant:       { menu:  2, takes: { id: { kind: 'item', of: 'crop' }, count } },
  remove:      { menu:  3, takes: { id: { kind: 'item', of: 'producer', owned: true }, count } },
  sell:        { menu:  4, takes: { id: { ...ownGood, optional: true }, count: { kind: 'count', optional: true } } },
  improve:     { menu:  5, takes: { id: { kind: 'item', of: 'improvement' } } },
  /** Passes all of the days or none. */
  next:        { menu:  6, takes: { days: { kind: 'days', usual: 1, unasked: true } } },
  /** Passes days until something needs the player. */
  skip:        { menu:  7, takes: { days: { kind: 'days', usual: 7 } } },
  /** A standing order for one good. */
  autosell:    { menu:  8, takes: { id: ownGood, price: { kind: 'price' } } },
  /** A standing order for every good that has none, as a percentage of its usual price. */
  autosellAll: { menu:  9, takes: { percent: { kind: 'percent' } } },
  undo:        { menu: 10, takes: {} },
  /** Sells all that open orders and workshops do not need. */
  surplus:     { menu: 20, takes: {} },
  deliver:     { menu: 21, takes: { order: { kind: 'order' } } },
  build:       { menu: 22, takes: { id: { kind: 'item', of: 'workshop' } } },
  pause:       { menu: 23, takes: { id: builtWorkshop } },
  resume:      { menu: 24, takes: { id: builtWorkshop } },
  enlarge:     { menu: 25, takes: {} },
  /** Buys one for each plot, and with it any of the plots that are wild. */
  place:       { menu: 27, takes: { id: { kind: 'item', of: 'thing' }, plots } },
  /** Buys wild land. */
  clear:       { menu: 28, takes: { plots } },
  vacate:      { menu: 29, takes: { plots } },
  /** Onto a free plot, or in exchange for what stands there. */
  move:        { menu: 30, takes: { from: { kind: 'plot' }, to: { kind: 'plot' } } },
  /** Answers today's happening. */
  choose:      { menu: 31, takes: { option } },
  perk:        { menu: 32, takes: { option } },
} as const satisfies Record<string, Declaration>;

export type ActionId = keyof typeof COMMANDS;

type Omissible = { optional: true } | { kind: 'price' | 'percent' };
type ValueOf<Argument> = Argument extends { of: infer Kind extends ItemKind }
  ? IdOf<Kind>
  : Argument extends { kind: 'plots' }
    ? number[]
    : number;
type FieldsOf<Takes> = {
  [Name in keyof Takes as Takes[Name] extends Omissible ? never : Name]: ValueOf<Takes[Name]>;
} & {
  [Name in keyof Takes as Takes[Name] extends Omissible ? Name : never]?: ValueOf<Takes[Name]>;
};

/** Any command, or with a type, that one: `Command<'buy'>` is `{ type, id: AnimalId, count }`. */
export type Command<Type extends ActionId = ActionId> = {
  [Each in Type]: { type: Each } & FieldsOf<(typeof COMMANDS)[Each]['takes']>;
}[Type];

export function argumentsOf(type: ActionId): [name: string, CommandArgument][] {
  const { takes }: Declaration = COMMANDS[type];
  return Object.entries(takes);
}

export function isOmissible(argument: CommandArgument): boolean {
  return 'optional' in argument || argument.kind === 'price' || argument.kind === 'percent';
}

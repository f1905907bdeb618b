import type { Language } from '../language';

export interface Numbers {
  /** Up to `decimals` places, without trailing zeros: 11.25, 1,200. */
  number(value: number, decimals?: number): string;
  /** Exactly `decimals` places, so that a column lines up: 4.50. */
  fixed(value: number, decimals: number): string;
  /** Always with a sign: +2, −1, +0. */
  signed(value: number, decimals?: number): string;
  /** A share of 1 as a percentage: 0.0884 gives 8.84% at two decimals. */
  percent(share: number, decimals?: number): string;
  dateTime(epochMs: number): string;
  /** "a, b and c". */
  list(items: readonly string[]): string;
}

function numbersFor(language: Language): Numbers {
  // Making an Intl formatter costs a thousand times more than using one.
  const formatters = new Map<string, Intl.NumberFormat>();
  let lists: Intl.ListFormat | undefined;
  function format(value: number, min: number, max: number, kind?: 'signed' | 'percent'): string {
    // Most figures are the same in any language, and the first formatter slows a launch by a frame.
    if (Number.isInteger(value) && Math.abs(value) < 1000 && min === 0 && kind !== 'percent')
      return `${value < 0 ? '−' : kind ? '+' : ''}${Math.abs(value)}`;
    const key = `${min} ${max} ${kind}`;
    const formatter =
      formatters.get(key) ??
      new Intl.NumberFormat(language, {
        minimumFractionDigits: min,
        maximumFractionDigits: max,
        style: kind === 'percent' ? 'percent' : 'decimal',
        signDisplay: kind === 'signed' ? 'always' : 'negative',
      });
    formatters.set(key, formatter);
    // Always showing the sign also shows the minus of a figure that rounds to nothing.
    return formatter.format(value).replace(/^-0$/, '+0').replace('-', '−');
  }
  return {
    number: (value, decimals = 2) => format(value, 0, decimals),
    fixed: (value, decimals) => format(value, decimals, decimals),
    signed: (value, decimals = 2) => format(value, 0, decimals, 'signed'),
    percent: (share, decimals = 0) => format(share, decimals, decimals, 'percent'),
    dateTime: (epochMs) =>
      new Date(epochMs).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' }),
    list: (items) =>
      (lists ??= new Intl.ListFormat(language === 'en' ? 'en-GB' : language)).format(items),
  };
}

export const en = {
  ...numbersFor('en'),
  plural: (count: number, one: string, other: string): string => (count === 1 ? one : other),
  /** "1 day", "5 days". */
  count: (count: number, one: string, other: string): string =>
    `${en.number(count)} ${en.plural(count, one, other)}`,
};

let russianPlurals: Intl.PluralRules | undefined;

export const ru = {
  ...numbersFor('ru'),
  /** The forms for 1, 2 and 5. A fraction takes `few`, unless `fraction` differs from it. */
  plural(count: number, one: string, few: string, many: string, fraction = few): string {
    russianPlurals ??= new Intl.PluralRules('ru');
    const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one, few, many };
    return forms[russianPlurals.select(count)] ?? fraction;
  },
  /** «1 день», «2 дня», «5 дней». */
  count: (count: number, one: string, few: string, many: string, fraction = few): string =>
    `${ru.number(count)} ${ru.plural(count, one, few, many, fraction)}`,
};

export const NUMBERS: Record<Language, Numbers> = { en, ru };

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

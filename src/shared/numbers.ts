// The one reader of typed numbers, for the window and the terminal.
import { NumberParser } from '@internationalized/number';
import type { Language } from './language';
import { ok, refuse, type Result } from './result';
import { NUMBERS } from './texts/grammar';

/**
 * Reads plain digits, with either mark before up to `decimals` places, or a number just as the app
 * prints it in that language. Anything else, such as `1e9` or `10,00,0`, is a slip and not guessed at.
 */
export function readNumber(typed: string, language: Language, decimals = 0): number | undefined {
  const text = withPlainSpaces(typed.trim());
  const places = /^\d+(?:[.,](\d+))?$/.exec(text);
  if (places && (places[1] ?? '').length <= decimals) return Number(text.replace(',', '.'));

  const value = new NumberParser(language).parse(text);
  const printings = Array.from({ length: decimals + 1 }, (_, shown) =>
    withPlainSpaces(NUMBERS[language].fixed(value, shown)),
  );
  return value >= 0 && printings.includes(text) ? value : undefined;
}

export function parseWholeNumber(
  text: string,
  language: Language,
  min: number,
  max: number,
): Result<number> {
  const value = readNumber(text, language);
  return value !== undefined && value >= min && value <= max
    ? ok(value)
    : refuse('number.notInRange', { text: text.trim(), min, max });
}

/** Russian parts thousands with a no-break space, which nobody types. */
function withPlainSpaces(text: string): string {
  return text.replace(/\s+/g, ' ');
}

import { nameIn } from '#shared/heroes/hero';
import { warningText } from '#shared/outpost/texts/year/narrator';
import type { YearView } from '#shared/outpost/year/views';
import type { Texts } from '#shared/texts/index';

/** What would soon cost Hope, in as few lines as it takes. */
export function dangersOf(
  t: Texts,
  { warnings, day, report, food, eatenADay }: YearView,
): string[] {
  const words = t.outpost.yearScreen.bar;
  const mortals = warnings.flatMap((one) =>
    one.kind === 'mortal' ? nameIn(t.language, one.hero.name) : [],
  );
  const isCrowd = mortals.length > 1;
  const isHungry = warnings.some((one) => one.kind === 'hunger' && one.day === day);
  const isSupperInField = report?.day === day && food < eatenADay && !isHungry;
  const single = warnings.filter((one) =>
    one.kind === 'hunger' ? one.isNear : one.kind !== 'mortal' || !isCrowd,
  );
  return [
    ...(isSupperInField ? [words.supperInField] : []),
    ...(isCrowd ? [words.mortals(t.format.list(mortals))] : []),
    ...single.map((warning) => warningText(t, warning)),
  ];
}

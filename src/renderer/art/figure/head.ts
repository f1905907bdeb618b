import type { Shape } from '../shapes';
import type { Figure } from './figure';
import type { Part } from './palette';
import { BEARDS } from './parts/beards';
import { EARS, HORNS } from './parts/ears';
import { EXPRESSIONS, EYES, type Mood } from './parts/faces';
import { HAIR, type Hair } from './parts/hair';
import { HATS, type Hat } from './parts/hats';
import { HEADS, MARKS, type Head } from './parts/heads';
import { HELMETS } from './parts/helmets';

const HEADWEAR = { ...HATS, ...HELMETS };

export interface HeadDrawing {
  /** What hangs behind the body. */
  behind: Shape[];
  front: Shape[];
  /** How far it rises above the head's centre. */
  height: number;
}

/** One pair of horns is enough. */
function hatOf(figure: Figure): Hat | undefined {
  const hat: Hat | undefined = figure.hat && HEADWEAR[figure.hat];
  return figure.horns && hat?.hasHorns ? undefined : hat;
}

export function drawHead(figure: Figure, mood: Mood): HeadDrawing {
  const head: Head = HEADS[figure.head];
  const hat = hatOf(figure);
  const hair: Hair | undefined = figure.hairstyle && HAIR[figure.hairstyle];
  const ears = figure.ears && EARS[figure.ears];
  const beard = figure.beard && BEARDS[figure.beard](figure);
  const horns: Part | undefined = figure.horns && HORNS[figure.horns];
  const expression = EXPRESSIONS[mood];

  const covers = hat?.covers ?? 'nothing';
  const showsEars = covers !== 'all' || ears?.sticksOut;
  const crest = covers === 'nothing' ? hair?.crest : undefined;

  const mouthAndNose = [
    head.mouth(expression.mouth, figure),
    beard?.lip,
    head.nose?.(figure),
  ].flatMap((shapes) => shapes ?? []);

  const behind = [
    hat?.behind?.(figure),
    covers !== 'all' && hair?.behind?.(figure),
    showsEars && ears?.far?.(figure),
  ];
  const front = [
    crest?.(figure),
    head.draw(figure, figure.mark ? MARKS[figure.mark](figure) : []),
    EYES[figure.eyes](expression, figure),
    beard?.chin,
    !head.muzzle && mouthAndNose,
    hair?.cap?.(figure),
    hat?.draw(figure),
    head.muzzle && [...head.muzzle(figure), ...mouthAndNose],
    showsEars && ears?.near(figure),
    horns?.(figure),
  ];
  return {
    behind: behind.flatMap((shapes) => shapes || []),
    front: front.flatMap((shapes) => shapes || []),
    height: Math.max(hat?.height ?? 0, crest || horns ? 38 : 28),
  };
}

// The beats that are no move: the coin that opens a round, and the end.
import type { Side } from '#shared/battle/races';
import type { Land } from '../../art/fields/land';
import { drift } from '../../art/fields/life';
import { mix } from '../../art/geometry';
import { running } from '../../art/stage/actor';
import {
  beam,
  coin,
  confetti,
  medal,
  raindrop,
  scatter,
  signboard,
  spark,
  whiteFlag,
} from '../../art/stage/effects';
import { easeBoth, hump, noise, pop, shifted, times, within } from '../../art/stage/motion';
import type { Sprite } from '../../art/stage/sprite';
import { lineUp, stepBack, type Post } from './formation';
import { isDefeat, type Staged } from './script';
import type { Stance } from './stance';

/** The coin comes down at this share of its beat. */
export const COIN_LANDS = 0.55;
const HALF_FLIPS = 5;
/** More survivors than this keep their ranks. */
const LONGEST_LINE = 10;

/** `age` is 1 when the toss's own beat ends; the coin fades soon after. */
export function toss(first: Side, words: string, land: Land, age: number): Sprite[] {
  const alpha = 1 - within(age, 1, 1.3);
  if (alpha === 0) return [];
  const [flown, shown] = [within(age, 0, COIN_LANDS), within(age, COIN_LANDS, 0.8)];
  const rest = { x: land.width / 2, y: land.horizon - 112 };
  const face = Math.cos((1 - flown) * HALF_FLIPS * Math.PI);
  const isSun = face > 0 === (first === 'light');
  const drawing = coin(isSun, Math.max(1, Math.round(Math.abs(face) * 5)) / 5);
  const spot = shifted(rest, 0, 380 * (1 - flown) - 150 * hump(flown));
  const sprites = [{ drawing, ...spot, alpha, grow: 1 + 0.25 * hump(shown) }];
  if (shown === 0) return sprites;
  const colour = first === 'light' ? '#ffe27a' : '#d3c2ff';
  const text = first === 'light' ? `‹‹ ${words}` : `${words} ››`;
  return [
    ...scatter(spark(colour), rest, 9, 100, within(age, COIN_LANDS, 1)),
    ...sprites,
    { drawing: signboard(text, 24, colour), ...shifted(rest, 0, 62), alpha, grow: pop(shown) },
  ];
}

interface Finale {
  battle: Staged;
  champion?: string;
  land: Land;
  progress: number;
  life: number;
}

/** The winners cheer. They first line up or, if that would hide the player's dead, only step back. */
export function celebrating(
  stances: Stance[],
  { battle, champion, land, progress, life }: Finale,
): Stance[] {
  const living = stances.filter(({ unit }) => unit.hp > 0);
  // They keep their order from left to right, so that nobody runs through another.
  const winners = living
    .filter(({ unit }) => unit.side === battle.winner)
    .sort((a, b) => a.x - b.x);
  const honoured = winners.findIndex(({ unit }) => unit.id === champion);
  const gather =
    !isDefeat(battle) && winners.length === living.length && winners.length <= LONGEST_LINE;
  const share = within(progress, 0, 0.6);
  return stances.map((stance) => {
    if (stance.unit.hp === 0) return stance;
    const place = winners.indexOf(stance);
    const calm = { ...stance, light: 0, unit: { ...stance.unit, diseased: false } };
    const post = gather ? lineUp(winners.length, place, honoured, land) : stepBack(stance, land);
    if (share < 1) {
      // The rows close up only once the files have spread.
      const closed = easeBoth(within(share, 0.4, 1));
      // In a few steps, since each size has to be painted.
      const size = mix(stance.size, post.size, Math.round(closed * 6) / 6);
      return { ...running(calm, stance, post, share), y: mix(stance.y, post.y, closed), size };
    }
    const { x, y, size, facing } = post;
    if (place < 0) return { ...calm, x, y, size };
    return {
      ...calm,
      x,
      y,
      size,
      facing,
      pose: 'cheer',
      progress: (life * 6 + 0.3 + place * 0.375) % 1,
    };
  });
}

export function spotlight({ x, y, size }: Stance, progress: number): Sprite {
  return { drawing: beam('#fff3c0'), x, y, size: size * 1.2, alpha: within(progress, 0.55, 0.9) };
}

/** A medal over the champion's head. */
export function honour(head: Post, progress: number): Sprite {
  const { size } = head;
  return {
    drawing: medal(),
    ...shifted(head, 0, -32 * size),
    size,
    grow: pop(within(progress, 0.65, 1)),
  };
}

export function surrender(stance: Stance, progress: number): Sprite {
  const { size, facing } = stance;
  const spot = shifted(stance, 30 * size * facing, -44 * size);
  return { drawing: whiteFlag(), ...spot, size, alpha: within(progress, 0, 0.4) };
}

/** Confetti for a victory, rain for a defeat. */
export function weather(
  battle: Staged,
  { width, height }: Land,
  progress: number,
  life: number,
): Sprite[] {
  const sprites: Sprite[] = isDefeat(battle)
    ? times(60, (index) => {
        const fallen = (noise(index) + life * 4) % 1;
        return {
          drawing: raindrop(),
          x: (width + 180) * noise(index, 5) - 180 * fallen,
          y: height * fallen,
        };
      })
    : ['#ffd75e', '#f25f5c', '#6fd6ff', '#fff'].flatMap((colour, index) => {
        const area = {
          x: width * (0.1 + 0.013 * index),
          y: index * 23,
          width: width * (0.84 - 0.05 * index),
          height: height * 0.3,
        };
        return drift(area, 11, (life + index / 4) % 1, confetti(colour), {
          x: 30 * (index - 1.5),
          y: 240,
        });
      });
  return sprites.map((sprite) => ({
    ...sprite,
    alpha: (sprite.alpha ?? 1) * within(progress, 0.4, 1),
  }));
}

// What has just happened, acted out. Nothing waits for it: the farm is already as it ends.
import { icon } from '../../art/farm/pictures';
import { leaf } from '../../art/fields/life';
import { lettering, puff, scatter, spark } from '../../art/stage/effects';
import { along, easeBoth, easeOut, hump, noise, times, within } from '../../art/stage/motion';
import type { Drawing, Spot, Sprite } from '../../art/stage/sprite';
import type { Layout } from './layout';
import type { FarmEvent, Farmstead, Plot, YardPlace } from './state';

/** Every act takes this long. */
export const ACT_SECONDS = 0.9;
const TONES = { good: '#b6f58a', bad: '#ff9d8f', coins: '#ffd84d' };
/** More in the air than this would read as a blur, and cost frames. */
const MOST_FLIGHTS = 24;

export type Change = { kind: 'placed' | 'grown' | 'removed' | 'cleared'; at: string };
export type Act = (FarmEvent | Change) & { start: number };

export function changesBetween(before: Farmstead, after: Farmstead): Change[] {
  type Either = Partial<Plot> & Pick<YardPlace, 'id'>;
  const placesOf = ({ plots, yard }: Farmstead): Either[] => [...plots, ...yard];
  const earlier = new Map(placesOf(before).map((place) => [place.id, place]));

  function kindOf(was: Either | undefined, now: Either): Change['kind'] | undefined {
    if (now.isForSale) return undefined;
    if (now.thing !== was?.thing) return now.thing ? 'placed' : 'removed';
    if (!was || was.isForSale) return 'cleared';
    if ((now.count ?? 0) > (was.count ?? 0)) return 'placed';
    return now.growth === was.growth ? undefined : 'grown';
  }

  return placesOf(after).flatMap((place) => {
    const kind = kindOf(earlier.get(place.id), place);
    return kind ? [{ kind, at: place.id }] : [];
  });
}

export const progressOf = ({ start }: Act, time: number): number =>
  within(time, start, start + ACT_SECONDS);

/** How far each place that has just changed is through popping in. */
export function arrivalsAt(acts: Act[], time: number): Map<string | undefined, number> {
  return new Map(
    acts.flatMap((act) =>
      act.kind === 'placed' || act.kind === 'grown'
        ? [[act.at, within(progressOf(act, time), 0, 0.5)]]
        : [],
    ),
  );
}

/** @param purse where coins fly to, in the view */
export function spritesOf(acts: Act[], time: number, layout: Layout, purse: Spot): Sprite[] {
  const { zoom } = layout.country;
  const stride = Math.ceil(acts.filter(({ kind }) => kind === 'goods').length / MOST_FLIGHTS);

  function flight(drawing: Drawing, from: Spot, to: Spot, share: number, size: number): Sprite[] {
    if (share <= 0 || share >= 1) return [];
    return [
      {
        drawing,
        ...along(from, to, easeBoth(share), Math.min(60 * zoom, from.y / 4)),
        size,
        grow: 0.55 + 0.45 * Math.min(1, 2 * hump(share)),
      },
    ];
  }

  function rising(text: string | undefined, colour: string, { x, y }: Spot, age: number): Sprite[] {
    if (!text) return [];
    return [
      {
        drawing: lettering(text, 24, colour),
        x,
        y: y - 34 * easeOut(age),
        alpha: Math.min(1, 5 * (1 - age)),
      },
    ];
  }

  return acts.flatMap((act, index): Sprite[] => {
    const age = progressOf(act, time);
    if (act.kind === 'day' || age >= 1) return [];
    const spot = layout.centreOf('from' in act ? act.from : act.at);
    if (!spot) return [];
    const burst = (drawing: Drawing, count: number, until: number): Sprite[] =>
      scatter(drawing, spot, count, 70 * zoom, within(age, 0, until)).map((bit) => ({
        ...bit,
        size: zoom,
      }));

    switch (act.kind) {
      case 'goods': {
        // Each leaves as the light reaches it.
        const start = (0.35 * spot.x) / layout.country.width + 0.05 * noise(index);
        const to = index % stride === 0 && layout.centreOf(act.to);
        return to
          ? flight(icon(act.good), spot, to, within(age, start, start + 0.6), 0.8 * zoom)
          : [];
      }
      case 'coins':
        return [
          ...times(6, (n) =>
            flight(icon('coin'), spot, purse, within(age, 0.07 * n, 0.07 * n + 0.6), 0.6),
          ).flat(),
          ...rising(act.text, TONES.coins, spot, age),
        ];
      case 'note':
        return rising(act.text, TONES[act.tone], spot, age);
      case 'placed':
        return burst(spark('#fff3b0'), 7, 0.55);
      case 'removed':
        return burst(puff('#f3e6cc'), 7, 0.55);
      case 'cleared':
        return [...burst(puff('#f3e6cc'), 9, 0.7), ...burst(leaf('#6dba3f'), 12, 1)];
      case 'grown':
        return [];
    }
  });
}

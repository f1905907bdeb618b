// The outpost by day, as sprites.
import { at } from '#shared/lists';
import { COLUMN, LANES, placeAt } from '#shared/outpost/raid/board';
import type { Who } from '#shared/outpost/raid/views';
import type { ShownYear } from '#shared/outpost/year/contract';
import { building } from '../../../art/farm/buildings';
import { airOf } from '../../../art/farm/weather';
import { figureSprite, type Actor } from '../../../art/stage/actor';
import { groundShadow } from '../../../art/stage/effects';
import { noise, shifted } from '../../../art/stage/motion';
import type { Sprite } from '../../../art/stage/sprite';
import { figureOf, statureOf } from '../../figures';
import type { Layout } from '../../scene/layout';
import { lookSeed } from '../../scene/state';
import { Troupe } from '../../scene/troupe';
import { postsOf, yardSpot } from './ground';
import { bedAt, newsSprites, type Cue } from './news';
import { BUILDING_SIZE, sceneryOf } from './scenery';

const HEARSAY = '#241a3b66';

type Painter = (cues: Cue[], time: number, life: number) => Sprite[];

function lookOf(who: Who, seed: string, tint?: string): Parameters<typeof figureSprite>[1] {
  const figure = figureOf(who, seed);
  return { figure, name: Object.values(figure).join(), tint };
}

/** Casts the figures once, and gives what draws each frame. */
export function painterOf(year: ShownYear, layout: Layout): Painter {
  const { season, seed, ending } = year;
  const empty = { seed, cast: [], units: [], fields: [] };
  const troupe = new Troupe(empty, layout);
  const still = ending ? [] : [...plans(year, layout), ...rumours(year, layout)];
  const posts = ending && ending !== 'won' ? [] : postsOf(year, layout);
  const cast = posts.map(({ profile }) => profile);
  const people = posts
    .map((post, index) => ({
      post,
      look: lookOf(post.profile.who, lookSeed({ seed, cast }, index + 1)),
    }))
    .toSorted((a, b) => a.post.y - b.post.y);

  return (cues, time, life) => {
    const fields = LANES.map((lane) =>
      year.fields.flatMap((field, index) =>
        field.lane === lane && field.isCleared ? bedAt(field, index, cues, time) : [],
      ),
    );
    return [
      ...sceneryOf(year, layout, life),
      ...troupe.beds({ ...empty, fields }, { season, light: 'day', yard: [] }, life),
      ...still,
      ...people.flatMap(({ post: { x, y, size }, look }, index) => {
        const progress = ((ending ? 4 : 2) * life + noise(index)) % 1;
        const actor: Actor = { x, y, size, facing: 1, pose: ending ? 'cheer' : 'idle', progress };
        return [{ drawing: groundShadow(), x, y, size }, figureSprite(actor, look)];
      }),
      ...airOf('sun', season, { ...layout, road: 0, zoom: 1 }, life),
      ...newsSprites(cues, layout, time),
    ];
  };
}

/** A building that could be had is a faint picture of itself. */
function plans({ buildings }: ShownYear, layout: Layout): Sprite[] {
  return buildings
    .filter(({ isBuilt }) => !isBuilt)
    .map(({ building: id }) => ({
      drawing: building(id, false),
      ...yardSpot(layout, id),
      size: BUILDING_SIZE,
      alpha: 0.42,
    }));
}

/** Those whom the scouts have seen, in shadow on the lanes that they will come by. */
function rumours({ report }: ShownYear, layout: Layout): Sprite[] {
  return LANES.flatMap((lane) => {
    const raiders = report ? at(report.lanes, lane) : [];
    const first = layout.spotOf(placeAt(lane, COLUMN.theirFront));
    const gap = Math.min(92, (layout.width - first.x - 10) / raiders.length);
    return raiders.map((raider, index) => {
      const who = { kind: 'raider', raider } as const;
      const spot = shifted(first, gap * index, index % 2 ? 6 : -4);
      const size = 0.9 * statureOf(who);
      const actor: Actor = { ...spot, size, facing: -1, pose: 'idle', progress: 0 };
      return figureSprite(actor, lookOf(who, '', HEARSAY));
    });
  });
}

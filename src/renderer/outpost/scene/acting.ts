// The picture in the middle of a beat. It depends on nothing that was shown before.
import { COLUMN, laneOf, placeAt } from '#shared/outpost/raid/board';
import type { UnitView } from '#shared/outpost/raid/views';
import { IMPACT } from '../../art/figure/poses';
import { delivering, facingOf, pointOf, running, TINTS } from '../../art/stage/actor';
import { burst, ghost, lettering, puff, scatter, signboard, spark } from '../../art/stage/effects';
import { along, easeOut, hump, pop, shifted, within } from '../../art/stage/motion';
import type { Spot, Sprite } from '../../art/stage/sprite';
import { LANDS, STYLES, type Style } from '../../art/stage/styles';
import { conjuring, dust, flight, ringRound, wayBetween } from '../../art/stage/ways';
import { intentSigns, together, type Dressing } from './intents';
import { eventsOf, type Beat } from './script';
import { COLOURS } from './signs';
import type { Tableau } from './state';
import { waiting } from './still';
import type { Stance, Troupe } from './troupe';
import type { Words } from './words';

const CHEST = -52;

/** `progress` is through the action, and `since` from the moment that it lands to the beat's end. */
interface Moment {
  beat: Beat;
  progress: number;
  since: number;
}

function momentOf(beat: Beat, time: number): Moment {
  const { start, seconds, end } = beat;
  const progress = within(time, start, start + seconds);
  return { beat, progress, since: within(time, start + LANDS * seconds, end) };
}

/** The beds and the health that are on show. */
export function shownAt(beat: Beat, time: number): Tableau {
  return momentOf(beat, time).since > 0 ? beat.after : beat.before;
}

export function actingSprites(troupe: Troupe, beat: Beat, time: number, words: Words): Sprite[] {
  const moment = momentOf(beat, time);
  const ids = new Set([...beat.before.units, ...beat.after.units].map(({ id }) => id));
  const stances = [...ids].flatMap((id) => stanceOf(troupe, moment, id) ?? []);
  const { under, over } = together([intentsLeft(troupe, beat), delivery(troupe, moment)]);
  const standing = stances.filter(({ pose }) => pose !== 'fall');
  return [
    ...under,
    ...(beat.events[0]?.kind === 'round' ? [] : waiting(troupe.layout, beat.before, words)),
    ...stances.flatMap(dust),
    ...troupe.bodies(stances),
    ...over,
    ...standing.flatMap((stance) => troupe.signs(stance)),
    ...stances.flatMap((stance) => effectsOn(stance, moment, words)),
    ...news(troupe, moment, words),
  ];
}

function stanceOf(troupe: Troupe, moment: Moment, id: number): Stance | undefined {
  const { beat, progress, since } = moment;
  const { act, events } = beat;
  const find = ({ units }: Tableau): UnitView | undefined => units.find((unit) => unit.id === id);
  const [was, is] = [find(beat.before), find(beat.after)];
  if (!was) return is && entering(troupe, moment, troupe.atEase(is));
  const [before, after] = [troupe.atEase(was), troupe.atEase(is ?? { ...was, hp: 0 })];
  if (since > 0 && !is)
    return {
      ...after,
      pose: 'fall',
      progress: within(since, 0, 0.65),
      alpha: 1 - within(since, 0.75, 1),
    };
  const stance = since > 0 ? after : before;
  if (!act)
    return was.place === after.unit.place || progress === 1
      ? stance
      : running(stance, before, after, progress);
  if (id === act.unit) {
    if (progress === 1) return after;
    const target = targetOf(troupe, beat);
    if (target) return delivering(stance, STYLES[act.style], { before, after, target }, progress);
    return { ...stance, pose: 'cast', progress };
  }
  const isHit = eventsOf(events, 'hit').some(({ unit }) => unit === id);
  const moved = { ...stance, ...along(before, after, easeOut(within(since, 0, 0.5))) };
  if (!isHit || since === 0) return moved;
  const flinch = within(since, 0, 0.7);
  const knocked = shifted(moved, -16 * hump(Math.sqrt(flinch)) * stance.facing, 0);
  return {
    ...moved,
    ...knocked,
    pose: 'flinch',
    progress: flinch,
    tint: since < 0.1 ? TINTS.flash : undefined,
  };
}

/** One who is summoned appears where the spell lands. The rest run in from the woods. */
function entering(
  troupe: Troupe,
  { beat, progress, since }: Moment,
  stance: Stance,
): Stance | undefined {
  if (beat.act) return since > 0 ? { ...stance, alpha: within(since, 0, 0.4) } : undefined;
  const woods = troupe.layout.waitingAt(laneOf(stance.unit.place));
  return progress < 1 ? running(stance, woods, stance, progress) : stance;
}

/** Where the beat's order or deed comes down, unless that is where the actor stands. */
function targetOf({ layout }: Troupe, { events, before, act }: Beat): Spot | undefined {
  const [head] = events;
  const home = before.units.find(({ id }) => id === act?.unit)?.place;
  const place =
    head?.kind === 'order' ? head.order.target : head?.kind === 'deed' ? head.lands : home;
  if (place === home) {
    const isSweep = head?.kind === 'deed' && head.damage > 0;
    return isSweep ? layout.spotOf(placeAt(1, COLUMN.front)) : undefined;
  }
  if (place !== undefined) return layout.spotOf(place);
  const [bed = { lane: head?.kind === 'deed' ? head.lane : 0, field: 0 }] = eventsOf(
    events,
    'burn',
  );
  return shifted(layout.bedOf(bed), 0, 24);
}

function delivery(troupe: Troupe, { beat, progress }: Moment): Dressing {
  const unit = beat.before.units.find(({ id }) => id === beat.act?.unit);
  if (!unit || !beat.act) return { under: [], over: [] };
  const style: Style = STYLES[beat.act.style];
  const actor = troupe.atEase(unit);
  const under = [ringRound(actor, '#ffffff'), ...conjuring(style, actor, progress)];
  const target = targetOf(troupe, beat);
  if (!target || !style.missile) return { under, over: [] };
  const loosing = { ...actor, pose: style.pose, progress: IMPACT, facing: facingOf(actor, target) };
  const from = pointOf(loosing, troupe.figure(unit.id), 'tip');
  const way = wayBetween(from, shifted(target, 0, CHEST), style.missile.arc * 0.7);
  return { under, over: flight(style, way, 0.8, progress) };
}

/** An order leaves the intents in sight. In the raiders' turn each is wiped off as it is carried out. */
function intentsLeft({ layout }: Troupe, { events: [head], before, after }: Beat): Dressing {
  const tableau = head?.kind === 'deed' ? before : after;
  if (
    !tableau.forecast ||
    !(head?.kind === 'deed' || head?.kind === 'order' || head?.kind === 'step')
  )
    return { under: [], over: [] };
  const { intents } = tableau.forecast;
  const now = intents.findIndex(({ unit }) => head.kind === 'deed' && unit === head.unit);
  return intentSigns(layout, tableau, tableau.forecast, (intent) => {
    const turn = intents.indexOf(intent);
    return turn === now ? 1 : turn > now ? 0.35 : 0;
  });
}

function effectsOn(stance: Stance, { beat, since }: Moment, words: Words): Sprite[] {
  const tallies = words.tallies(beat.events, stance.unit.id);
  if (since === 0 || tallies.length === 0) return [];
  const style: Style | undefined = beat.act && STYLES[beat.act.style];
  const chest = shifted(stance, 0, CHEST);
  const isHit = eventsOf(beat.events, 'hit').some(({ unit }) => unit === stance.unit.id);
  const flash = {
    ...chest,
    grow: 0.9 * pop(within(since, 0, 0.15)),
    alpha: 1 - within(since, 0.2, 0.35),
  };
  const risen = within(since, 0.3, 1);
  return [
    ...(isHit && style?.mark ? [{ drawing: style.mark(-stance.facing), ...flash }] : []),
    ...(isHit ? [{ drawing: burst(style?.colour ?? COLOURS.gold), ...flash }] : []),
    ...scatter(spark(style?.colour ?? COLOURS.gold), chest, 7, 70, within(since, 0, 0.7)),
    ...(stance.pose === 'fall'
      ? [{ drawing: ghost(), ...shifted(stance, 40, -20 - 70 * risen), alpha: hump(risen) }]
      : []),
    ...tallies.map(({ text, colour }, index) =>
      rising(text, text.length < 4 ? 44 : 23, colour, shifted(stance, 0, -100 + 32 * index), since),
    ),
  ];
}

function rising(text: string, size: number, colour: string, spot: Spot, since: number): Sprite {
  const drawing = lettering(text, size, colour);
  return { drawing, ...shifted(spot, 0, -26 * easeOut(since)), grow: pop(within(since, 0, 0.25)) };
}

/** What befalls no unit: a field that burns, a miss, a new round. */
function news(troupe: Troupe, { beat, progress, since }: Moment, words: Words): Sprite[] {
  const { layout } = troupe;
  const banners = eventsOf(beat.events, 'round').map(({ round }) => ({
    drawing: signboard(words.round(round), 44, '#fff6dc'),
    x: layout.width / 2,
    y: layout.laneY(0) + 60,
    grow: pop(within(progress, 0, 0.25)),
    alpha: 1 - within(progress, 0.85, 1),
  }));
  if (since === 0) return banners;
  const target = eventsOf(beat.events, 'miss').length > 0 && targetOf(troupe, beat);
  return [
    ...banners,
    ...(target ? [rising(words.miss, 26, '#fff', shifted(target, 0, -30), since)] : []),
    ...eventsOf(beat.events, 'burn').flatMap((bed) => [
      ...scatter(puff(COLOURS.fire), layout.bedOf(bed), 10, 100, since),
      rising(words.burnt, 26, COLOURS.fire, shifted(layout.bedOf(bed), 30, -50), since),
    ]),
  ];
}

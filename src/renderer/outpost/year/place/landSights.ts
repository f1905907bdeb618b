import { at } from '#shared/lists';
import { laneName } from '#shared/outpost/raid/board';
import type { PerkId } from '#shared/outpost/raid/perks';
import { describeBoon, describeTrap } from '#shared/outpost/texts/year/describe';
import type { FieldView, Sowing, YearView } from '#shared/outpost/year/views';
import { t } from '../../../common/texts';
import type { Layout } from '../../scene/layout';
import { whyNot } from '../moves';
import { GOOD_PICTURES } from '../pictures';
import { bedRef, trapSpot } from './ground';
import { priceTag, type Row, type Sight } from './sights';

/** Nothing grows in it, and something could. */
export function isIdle({ growing, sowings }: FieldView): boolean {
  return !growing && sowings.some(({ crop, refusal }) => crop !== 'fallow' && !refusal);
}

export function fieldSights(year: YearView, layout: Layout): Sight[] {
  const words = t.value.outpost.yearScreen.field;
  const frost = t.value.outpost.yearScreen.calendar.frost(year.rules.lastGrowingDay);
  return year.fields.flatMap((field, index): Sight | [] => {
    const { name, clear, isCleared } = field;
    const box = layout.bedBox(bedRef(index));
    const base = { id: name, box, title: words.title(name.toUpperCase()) };
    if (isCleared) return { ...base, ...tilled(year, field, bedRef(index).field === 0) };
    if (!clear || clear.refusal?.code === 'outpost.wouldNotRipen') return [];
    const row: Row = { offer: clear, name: words.clear, picture: 'land' };
    // Once the field is cleared, the same card sows it.
    return {
      ...base,
      notes: [words.wild, frost],
      rows: [row],
      tag: priceTag(clear),
      staysOpen: true,
    };
  });
}

function tilled(
  { day }: YearView,
  field: FieldView,
  isFirst: boolean,
): Pick<Sight, 'notes' | 'rows' | 'tag'> {
  const { yearScreen, year, raid } = t.value.outpost;
  const { growing, sowings } = field;
  const words = yearScreen.field;
  const rows = sowings.map(sowingRow);
  const risk = isFirst ? [words.burnsFirst] : [];
  if (!growing) {
    const tag = isIdle(field) ? ({ text: words.sow, tone: 'alert' } as const) : undefined;
    return { notes: [words.empty, ...risk], rows, tag };
  }
  const { crop, good, amount, ripeOn } = growing;
  const state = words.growing(raid.names.crops[crop], year.names.amounts[good](amount), ripeOn);
  return {
    notes: [state, ...risk, ...(sowings.some(({ isLater }) => isLater) ? [words.later] : [])],
    rows,
    tag: { text: words.due(amount, ripeOn - day), picture: GOOD_PICTURES[good] },
  };
}

function sowingRow(offer: Sowing): Row {
  const { yearScreen, year, raid } = t.value.outpost;
  const { crop, good, amount = 0, ripeOn = 0, raids } = offer;
  const name = raid.names.crops[crop];
  if (crop === 'fallow' || !good)
    return { offer, name, picture: 'land', detail: yearScreen.field.fallow };
  const isTooLate = offer.refusal?.code === 'outpost.wouldNotRipen';
  const harvest = yearScreen.field.sowing(year.names.amounts[good](amount), ripeOn, raids);
  return {
    offer,
    name: good === 'salves' ? yearScreen.field.healing(name) : name,
    picture: crop,
    detail: isTooLate ? whyNot(offer) : harvest,
  };
}

/** How the raiders of a later raid are stronger. */
export function rankText(rank?: PerkId): string {
  return rank ? describeBoon(t.value, { gives: { perk: rank, to: 'raiders' } }) : '';
}

export function laneSights({ report, traps, scoutsOn }: YearView, layout: Layout): Sight[] {
  const { names } = t.value.outpost.raid;
  const words = t.value.outpost.yearScreen.lane;
  const rank = report?.rank ? [rankText(report.rank)] : [];
  return traps.map(({ set, offers }, lane) => {
    const { x, y } = trapSpot(layout, lane);
    const coming = report ? at(report.lanes, lane) : [];
    const kinds = [...Map.groupBy(coming, (raider) => raider)].map(
      ([raider, { length }]) => `${names.raiders[raider]} ×${length}. ${names.habits[raider]}`,
    );
    const count = words.count(coming.length);
    return {
      id: `lane-${lane}`,
      box: { x: x - 56, y: y - 100, width: layout.width - x + 48, height: 134 },
      title: words.title(laneName(lane)),
      notes: report
        ? kinds.length > 0
          ? [...kinds, ...rank]
          : [words.quiet]
        : [words.unknown(scoutsOn)],
      rows: offers.map((offer) => ({
        offer,
        name: names.perks[offer.trap],
        detail: describeTrap(t.value, offer.trap),
        picture: offer.trap,
      })),
      tag: report && { text: set ? `${count} · ${names.perks[set]}` : count },
    };
  });
}

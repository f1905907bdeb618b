import { at } from '#shared/lists';
import { laneName, LANES, laneOf, PLACE_NAMES, PLACES, ROUNDS } from '#shared/outpost/raid/board';
import { lineOf } from '#shared/outpost/raid/notation';
import type { Forecast, Hint, RaidView, UnitView } from '#shared/outpost/raid/views';
import {
  abilityName,
  describeAbility,
  describeAttack,
  describePerk,
} from '#shared/outpost/texts/raid/describe';
import {
  forecastText,
  intentText,
  nameOf,
  reasonText,
  unitName,
} from '#shared/outpost/texts/raid/narrator';
import type { Texts } from '#shared/texts/index';
import { table } from '#shared/texts/table';

/** The squad, and then the field. */
export function fieldText(t: Texts, view: RaidView): string {
  return `${unitsText(t, view, false)}\n\n${statusText(t, view)}`;
}

export function statusText(t: Texts, view: RaidView): string {
  const { terminal: words, names } = t.outpost.raid;
  const incoming = view.incoming.map(
    ({ raider, lane }) => `${names.raiders[raider]} (${laneName(lane)})`,
  );
  return [
    view.round > 0 ? words.round(view.round, ROUNDS) : words.placing,
    view.isDecisive && !view.outcome && t.outpost.raid.log.decisive,
    boardText(t, view),
    ...view.units.flatMap((unit) => statusesOf(t, view, unit)),
    view.round > 0 && !view.outcome && previewText(t, view, view.forecast),
    incoming.length > 0 && words.incoming(incoming.join(', '), view.later),
  ]
    .filter(Boolean)
    .join('\n');
}

function boardText(t: Texts, view: RaidView): string {
  const { terminal: words, names } = t.outpost.raid;
  function cell(place: number): string {
    const unit = view.units.find((one) => one.place === place);
    if (!unit) return '·';
    const { who, hp } = at(view.cast, unit.id - 1);
    return `${who.kind === 'hero' ? names.classes[who.class] : nameOf(t, who)} ${unit.id} (${unit.hp}/${hp})`;
  }
  const rows = LANES.map((lane) => [
    laneName(lane).toLowerCase(),
    at(view.fields, lane)
      .map(({ isBurnt }) => (isBurnt ? 'x' : '#'))
      .join(''),
    ...PLACES.filter((place) => laneOf(place) === lane).map(cell),
  ]);
  const head = ['', words.fields, '1', '2', '3', '4'];
  return table([head, ...rows], head.length);
}

function statusesOf(t: Texts, view: RaidView, unit: UnitView): string[] {
  const { terminal: words, log } = t.outpost.raid;
  const notes = [
    unit.hasActed && words.hasActed,
    unit.restsFor > 0 && words.restsFor(unit.restsFor),
    unit.shield > 0 && log.statuses.shield(unit.shield),
    unit.marks > 0 && log.statuses.mark(unit.marks),
    unit.isPrivileged && log.statuses.privilege(0),
    unit.isDiseased && log.statuses.disease(0),
    unit.isGuarding && log.statuses.guard(0),
    unit.isAsleep && log.statuses.sleep(0),
    unit.willRise && words.willRise,
  ].filter(Boolean);
  return notes.length > 0
    ? [`  ${at(PLACE_NAMES, unit.place)} ${unitName(t, view, unit.id)}: ${notes.join(', ')}`]
    : [];
}

export function previewText(t: Texts, view: RaidView, forecast: Forecast): string {
  const intents = forecast.intents.map((intent) => `  ${intentText(t, view, intent)}`);
  const head = intents.length > 0 ? [t.outpost.raid.terminal.intents] : [];
  return [...head, ...intents, forecastText(t, view, forecast)].join('\n');
}

/** What the defenders can do, and the raiders on the field too if they are `all` wanted. */
export function unitsText(t: Texts, view: RaidView, all: boolean): string {
  const { names } = t.outpost.raid;
  const ids = view.units.map(({ id }) => id).sort((one, other) => one - other);
  return ids
    .flatMap((id) => {
      const profile = at(view.cast, id - 1);
      const { who, ability, might } = profile;
      const perks = profile.perks.map(
        (perk) => `   ${names.perks[perk]}. ${describePerk(t, perk, might)}`,
      );
      const head = `${id}. ${nameOf(t, who)}`;
      if (who.kind === 'raider')
        return all ? [`${head}. ${names.habits[who.raider]}`, ...perks] : [];
      return [
        who.kind === 'hero' ? `${head}, ${names.classes[who.class].toLowerCase()}` : head,
        `   ${names.orders.attack}. ${describeAttack(t, profile)}`,
        ...(ability ? [`   ${abilityName(t, who)}. ${describeAbility(t, profile)}`] : []),
        ...perks,
      ];
    })
    .join('\n');
}

export function adviceText(t: Texts, view: RaidView, { steps, reason, forecast }: Hint): string {
  const lines = steps.map((step, index) =>
    index > 0 ? lineOf(step) : `${lineOf(step)} — ${reasonText(t, view, reason)}`,
  );
  return [...lines, forecastText(t, view, forecast)].join('\n');
}

export function rulesText(t: Texts): string {
  return t.outpost.help.rules
    .flatMap(({ title, points }) => [title, ...points.map((point) => `- ${point}`)])
    .join('\n');
}

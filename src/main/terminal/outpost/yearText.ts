import { nameIn } from '#shared/heroes/hero';
import { at } from '#shared/lists';
import { laneName, LANES } from '#shared/outpost/raid/board';
import { CROPS } from '#shared/outpost/raid/setup';
import { abilityName, describeAbility, describePerk } from '#shared/outpost/texts/raid/describe';
import { describeBoon, describeTrap } from '#shared/outpost/texts/year/describe';
import { enemyText, warningText, yearEventText } from '#shared/outpost/texts/year/narrator';
import { DAYS } from '#shared/outpost/year/calendar';
import { BUILDINGS, CROP_ROWS, GOODS } from '#shared/outpost/year/goods';
import { RELICS } from '#shared/outpost/year/relics';
import type { FieldView, Figure, HeroView, Offer, YearView } from '#shared/outpost/year/views';
import type { Texts } from '#shared/texts/index';
import { table } from '#shared/texts/table';

/** Too frequent to be worth a line. */
const ROUTINE = ['dawn', 'meal', 'produce'];

function section(title: string, rows: string[][]): string[] {
  const lines = rows.length > 0 ? table(rows, Infinity).split('\n') : [];
  return lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${line}`)] : [];
}

export function newsText(t: Texts, { news }: YearView): string {
  const hasDays = news.some(({ kind }) => kind === 'dawn');
  const told = news.filter(({ kind }) => !ROUTINE.includes(kind) && !(hasDays && kind === 'sown'));
  return told.map((event) => yearEventText(t, event)).join('\n');
}

export function outpostText(t: Texts, view: YearView): string {
  const { names, terminal: words } = t.outpost.year;
  const stores = GOODS.map((good) => {
    const eaten = good === 'food' ? ` (${words.eaten(view.eatenADay)})` : '';
    return `${names.goods[good]} ${view[good]}${eaten}`;
  });
  const owned = [
    ...view.animals.flatMap(({ animal, count }) =>
      count ? `${names.animals[animal]} ×${count}` : [],
    ),
    ...view.buildings.flatMap(({ building, isBuilt }) =>
      isBuilt ? names.buildings[building] : [],
    ),
    ...view.relics.map((relic) => names.relics[relic]),
  ];
  const fields = LANES.map((lane) =>
    view.fields.filter((field) => field.lane === lane).map((field) => fieldText(t, field)),
  );
  const militia = view.militia.map(({ role, profile }, index) => [
    String(index + 1),
    t.outpost.raid.names.militia[role],
    words.figures(1, profile.hp, profile.attack, profile.might),
  ]);
  return [
    words.date(view.day, DAYS, names.seasons[view.season].toLowerCase()),
    [`${names.hope} ${view.hope}/${view.rules.maxHope}`, ...stores].join('   '),
    ...reportLines(t, view),
    ...section(words.headings.fields, fields),
    ...section(words.headings.squad, [...view.heroes.map((hero) => heroRow(t, hero)), ...militia]),
    ...section(
      words.headings.tavern,
      view.tavern.map((guest) => [...figureRow(t, guest), priceOf(t, guest.hire)]),
    ),
    ...(owned.length > 0 ? [`${words.headings.owned}: ${owned.join(', ')}`] : []),
    ...view.warnings.map((warning) => `! ${warningText(t, warning)}`),
    ...choiceLines(t, view),
  ].join('\n');
}

function priceOf(t: Texts, { cost }: Pick<Offer, 'cost'>): string {
  return t.outpost.year.names.amounts.gold(cost);
}

function reportLines(t: Texts, view: YearView): string[] {
  const { terminal: words } = t.outpost.year;
  const { raiders, perks } = t.outpost.raid.names;
  const { report } = view;
  const raid = view.raids.find(({ result }) => !result);
  if (!raid) return [];
  const rank = raid.rank ? ` ${perks[raid.rank]}: ${describePerk(t, raid.rank, 0)}` : '';
  const due = `${words.raidOn(raid.day, raid.threat)}${rank}`;
  if (!report) return [`${due} ${words.scoutsOn(view.scoutsOn)}`];
  const lanes = report.lanes.map((coming, lane) => {
    const { set } = at(view.traps, lane);
    const who = coming.map((id) => raiders[id].toLowerCase()).join(', ') || words.nobody;
    return [laneName(lane), set ? `${who} [${perks[set]}]` : who];
  });
  return section(`${due} ${enemyText(t, report.faction, report.chief)}`, lanes);
}

function fieldText(t: Texts, { name, isCleared, growing, next }: FieldView): string {
  const { crops } = t.outpost.raid.names;
  if (!isCleared) return `${name} ·`;
  const now = growing
    ? `${crops[growing.crop]}, ${t.outpost.year.terminal.ripeOn(growing.ripeOn)}`
    : crops.fallow;
  return `${name} ${now}${next === growing?.crop ? '' : ` → ${crops[next ?? 'fallow']}`}`;
}

function figureRow(t: Texts, { person, profile, level }: Figure): string[] {
  const figures = t.outpost.year.terminal.figures(level, profile.hp, profile.attack, profile.might);
  return [person.class, nameIn(t.language, person.name), figures];
}

function heroRow(t: Texts, hero: HeroView): string[] {
  const { woundedUntil, duties } = t.outpost.year.terminal;
  const notes = [
    ...hero.gear.map((id) => t.outpost.raid.names.perks[id].toLowerCase()),
    hero.healsOn && woundedUntil(hero.healsOn),
    hero.duty !== 'fights' && duties[hero.duty],
  ];
  return [...figureRow(t, hero), notes.filter(Boolean).join(', ')];
}

export function choiceLines(t: Texts, { spoils, heroes }: YearView): string[] {
  const { names, terminal: words } = t.outpost.year;
  const { perks } = t.outpost.raid.names;
  const relics = spoils.map(({ line, relic }) => [
    line,
    `${names.relics[relic]}. ${describeBoon(t, RELICS[relic])}`,
  ]);
  const upgrades = heroes.map(({ learn, profile }) =>
    learn.map(({ line, upgrade }) => [
      line,
      `${perks[upgrade]}. ${describePerk(t, upgrade, profile.might)}`,
    ]),
  );
  return [relics, ...upgrades].flatMap((rows) => section(words.headings.choose, rows));
}

export function shopText(t: Texts, view: YearView): string {
  const { names, terminal: words } = t.outpost.year;
  const { crops } = t.outpost.raid.names;
  const row = (offer: Offer, what: string): string[][] =>
    !offer.refusal || offer.cost > 0 ? [[offer.line, priceOf(t, offer), what]] : [];
  const rows = [
    ...CROPS.map((crop) => {
      const { cost, good, amount, days } = CROP_ROWS[crop];
      const gain = words.inDays(names.amounts[good](amount), days);
      return [
        `sow … ${crop}`,
        priceOf(t, { cost: view.rules.freeSeed ? 0 : cost }),
        `${crops[crop]}: ${gain}`,
      ];
    }),
    ...view.fields.flatMap(({ clear }) => (clear ? row(clear, '') : [])),
    ...view.animals.flatMap((one) => row(one, words.aDay(names.amounts[one.good](one.amount)))),
    ...row(view.provision, names.amounts.food(view.provision.amount)),
    ...view.buildings.flatMap((one) => row(one, describeBoon(t, BUILDINGS[one.building]))),
    ...view.heroes.flatMap(({ equip }) =>
      equip.flatMap((one) => row(one, describePerk(t, one.gear, 0))),
    ),
    ...view.traps.flatMap(({ offers }) =>
      offers.flatMap((one) => row(one, describeTrap(t, one.trap))),
    ),
  ];
  return table(rows, Infinity);
}

export function heroesText(t: Texts, { heroes, tavern, relics }: YearView): string {
  const { perks, classes } = t.outpost.raid.names;
  const people = [...heroes, ...tavern].flatMap(({ person, profile }) => [
    `${nameIn(t.language, person.name)}, ${classes[person.class].toLowerCase()}`,
    `   ${abilityName(t, profile.who)}. ${describeAbility(t, profile)}`,
    ...profile.perks
      .filter((perk) => !(perk in RELICS))
      .map((perk) => `   ${perks[perk]}. ${describePerk(t, perk, profile.might)}`),
  ]);
  const held = relics.map(
    (id) => `${t.outpost.year.names.relics[id]}. ${describeBoon(t, RELICS[id])}`,
  );
  return [...people, ...held].join('\n');
}

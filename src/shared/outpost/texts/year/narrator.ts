// The year in words: its events, warnings and moves, and the chronicle that they add up to.
import { nameIn } from '../../../heroes/hero';
import { at } from '../../../lists';
import type { Texts } from '../../../texts/index';
import { laneName } from '../../raid/board';
import type { ChiefId, Faction, RaiderId } from '../../raid/raiders';
import type { Person } from '../../raid/setup';
import { SEASONS, seasonOf } from '../../year/calendar';
import type { YearEvent } from '../../year/events';
import { WORDS, type Move } from '../../year/moves';
import { HOPE_COST } from '../../year/rules';
import type { GraveView, HeroView, ScorePart, Warning, YearView } from '../../year/views';

const lower = (text: string): string => text.toLowerCase();

export function enemyText(t: Texts, faction: Faction, chief?: ChiefId): string {
  const { factions, raiders } = t.outpost.raid.names;
  return t.outpost.year.story.enemy(factions[faction], chief && raiders[chief]);
}

function callingOf(t: Texts, { class: id, appearance: { race } }: Person): string {
  const { classes, races } = t.outpost.raid.names;
  return lower(race ? t.outpost.year.story.calling(races[race], classes[id]) : classes[id]);
}

export function yearEventText(t: Texts, event: YearEvent): string {
  const { names, story } = t.outpost.year;
  const { crops, raiders, perks } = t.outpost.raid.names;
  const words = story.events;
  const field = 'field' in event ? at(WORDS.field, event.field).toUpperCase() : '';
  const crop = 'crop' in event && event.crop ? lower(crops[event.crop]) : '';
  const hero = 'hero' in event ? nameIn(t.language, event.hero.name) : '';
  const gain = 'good' in event ? names.amounts[event.good](event.amount) : '';
  const raider = (id?: RaiderId): string => (id ? lower(raiders[id]) : '');
  switch (event.kind) {
    case 'dawn':
      return `${story.day(event.day)}.`;
    case 'sown':
    case 'burnt':
    case 'cleared':
      return words[event.kind](field, crop);
    case 'harvest':
      return words.harvest(field, crop, gain);
    case 'produce':
      return words.produce(names.animals[event.animal], gain);
    case 'meal':
      return words.meal(names.amounts.food(event.amount));
    case 'hunger':
      return `${words.hunger} ${story.hope(event.hope)}`;
    case 'bought':
      return words.bought(lower(names.animals[event.animal]));
    case 'provisioned':
      return words.bought(names.amounts.food(event.amount));
    case 'built':
      return words.built(lower(names.buildings[event.building]));
    case 'trapSet':
      return words.trapSet(perks[event.trap], laneName(event.lane));
    case 'guests':
      return words.guests;
    case 'scouts':
      return words.scouts(enemyText(t, event.faction, event.chief));
    case 'joined':
      return words.joined(hero, callingOf(t, event.hero));
    case 'left':
    case 'healed':
      return words[event.kind](hero);
    case 'equipped':
      return words.equipped(hero, lower(perks[event.gear]));
    case 'learned':
      return words.learned(hero, event.level, lower(perks[event.upgrade]));
    case 'relic':
      return words.relic(lower(names.relics[event.relic]));
    case 'raid': {
      const raid = words.raid(lower(enemyText(t, event.faction, event.chief)));
      const hope = event.hope === 0 ? [] : [story.hope(event.hope)];
      return [raid, story.raidEndings[event.ending], ...hope].join(' ');
    }
    case 'wounded':
    case 'died':
      return words[event.kind](hero, raider(event.by));
    case 'slewChief':
      return words.slewChief(hero, raider(event.chief));
    case 'end':
      return story.endings[event.ending];
  }
}

export function warningText(t: Texts, warning: Warning): string {
  const { names, story } = t.outpost.year;
  switch (warning.kind) {
    case 'hunger':
      return story.warnings.hunger(warning.day, names.amounts.food(warning.short));
    case 'mortal':
      return story.warnings.mortal(nameIn(t.language, warning.hero.name), HOPE_COST.death);
    case 'lastHope':
      return story.warnings.lastHope(warning.hope);
    case 'lastChief':
      return story.warnings.lastChief;
  }
}

export function moveText(t: Texts, move: Move): string {
  const { names, story } = t.outpost.year;
  const { crops, classes, perks, militia } = t.outpost.raid.names;
  const { moves } = story;
  const hero = 'hero' in move ? lower(classes[move.hero]) : '';
  switch (move.kind) {
    case 'next':
    case 'wait':
    case 'provision':
      return moves[move.kind];
    case 'sow':
      return moves.sow(move.field.toUpperCase(), lower(crops[move.crop]));
    case 'clear':
      return moves.clear(move.lane.toUpperCase());
    case 'buy':
      return moves.buy(lower(names.animals[move.animal]));
    case 'build':
      return moves.build(lower(names.buildings[move.building]));
    case 'hire':
    case 'dismiss':
    case 'heal':
    case 'rest':
    case 'send':
      return moves[move.kind](hero);
    case 'equip':
      return moves.equip(hero, lower(perks[move.gear]));
    case 'militia':
      return moves.militia(move.volunteer, lower(militia[move.role]));
    case 'trap':
      return moves.trap(move.lane.toUpperCase(), lower(perks[move.trap]));
    case 'take':
      return moves.take(lower(names.relics[move.relic]));
    case 'learn':
      return moves.learn(hero, perks[move.upgrade]);
  }
}

export function deedsText(t: Texts, { level, deeds }: HeroView | GraveView): string {
  return t.outpost.year.story.deeds(level, deeds.raids, deeds.kills, deeds.wounds);
}

/** The seasons in which something happened, with a paragraph for each such day. */
export function chapters(
  t: Texts,
  chronicle: readonly YearEvent[],
): { title: string; days: { day: number; text: string }[] }[] {
  const days = [...new Set(chronicle.map(({ day }) => day))].map((day) => ({
    day,
    text: chronicle
      .flatMap((event) => (event.day === day ? yearEventText(t, event) : []))
      .join(' '),
  }));
  return SEASONS.map((season) => ({
    title: t.outpost.year.names.seasons[season],
    days: days.filter(({ day }) => seasonOf(day) === season),
  })).filter((chapter) => chapter.days.length > 0);
}

export function chronicleText(t: Texts, view: YearView, seed: string): string {
  const { names, story } = t.outpost.year;
  const roll = (title: string, people: (HeroView | GraveView)[]): string[] =>
    people.map((one, index) => {
      const who = `${nameIn(t.language, one.person.name)}, ${callingOf(t, one.person)}`;
      return `${index === 0 ? `${title}\n` : ''}${who}: ${deedsText(t, one)}`;
    });
  const parts = Object.entries(view.score.parts).flatMap(([part, points]) =>
    points > 0 ? `  ${names.score[part as ScorePart]}: ${t.format.number(points)}` : [],
  );
  const blocks = [
    [story.title(names.sites[view.site], view.difficulty, seed)],
    ...chapters(t, view.chronicle).map(({ title, days }) => [
      title,
      ...days.map(({ day, text }) => `${story.day(day)}. ${text}`),
    ]),
    roll(story.living, view.heroes),
    roll(story.dead, view.graves),
    [story.total(view.score.total), ...parts],
  ];
  const paragraphs = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${paragraphs.join('\n\n')}\n`;
}

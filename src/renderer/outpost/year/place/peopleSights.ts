import { at } from '#shared/lists';
import { PERKS } from '#shared/outpost/raid/perks';
import { describePerk, usesMight } from '#shared/outpost/texts/raid/describe';
import { nameOf } from '#shared/outpost/texts/raid/narrator';
import type { HeroView, MilitiaView, YearView } from '#shared/outpost/year/views';
import { t } from '../../../common/texts';
import { callingOf } from '../../fight/describe';
import type { Layout } from '../../scene/layout';
import { boxOn, postsOf } from './ground';
import type { Row, Sight } from './sights';

type Card = Omit<Sight, 'box'>;

export function peopleSights(year: YearView, layout: Layout): Sight[] {
  const cards = [
    ...year.heroes.map((hero) => heroCard(hero, isMortal(year, hero))),
    ...year.militia.map(militiaCard),
  ];
  return postsOf(year, layout).map((post, index) => ({
    ...at(cards, index),
    box: boxOn(post, 120 * post.size, 82 * post.size, 22 * post.size),
  }));
}

/** Would fight the next raid wounded. */
export function isMortal({ warnings }: YearView, { person }: HeroView): boolean {
  return warnings.some((one) => one.kind === 'mortal' && one.hero.class === person.class);
}

function heroCard(hero: HeroView, isInDanger: boolean): Card {
  const { perks } = t.value.outpost.raid.names;
  const words = t.value.outpost.yearScreen.hero;
  const { profile, healsOn, duty } = hero;
  const title = nameOf(t.value, profile.who);
  const gear = hero.equip
    .filter(
      (offer) => !hero.gear.includes(offer.gear) && offer.refusal?.code !== 'outpost.handsFull',
    )
    .map((offer) => ({
      offer,
      name: perks[offer.gear],
      detail: [
        describePerk(t.value, offer.gear, profile.might),
        ...(PERKS[offer.gear].might
          ? [usesMight(profile) ? words.mightHelps : words.mightIsIdle]
          : []),
      ].join(' '),
      picture: offer.gear,
    }));
  const care: Row[] = healsOn ? [{ offer: hero.heal, name: words.heal, picture: 'salve' }] : [];
  const service: Row =
    duty === 'fights'
      ? { offer: hero.rest, name: words.rest, picture: 'pillow' }
      : { offer: hero.send, name: words.send, picture: 'oldBanner' };
  return {
    ...{ id: hero.person.class, title, hero, staysOpen: true },
    summary: `${words.calling(callingOf(profile.who), hero.level)}. ${words.figures(profile.hp, profile.attack, profile.might)}.`,
    notes: [...(healsOn ? [words.wounded(healsOn)] : []), words.duties[duty]],
    rows: [...care, ...gear, service],
    tag: {
      text: title.split(' ')[0] ?? title,
      picture: healsOn ? 'bandage' : undefined,
      tone: isInDanger ? 'alert' : undefined,
    },
  };
}

function militiaCard({ role, profile, roles }: MilitiaView, index: number): Card {
  const { militia } = t.value.outpost.raid.names;
  const words = t.value.outpost.yearScreen.militia;
  return {
    id: `militia-${index}`,
    title: militia[role],
    notes: [words.about(profile.hp, profile.attack)],
    rows: roles.map((offer) => ({
      offer,
      name: militia[offer.role],
      detail: words.roles[offer.role],
      who: { kind: 'militia', role: offer.role },
    })),
  };
}

import { describeBoon } from '#shared/outpost/texts/year/describe';
import { warningText } from '#shared/outpost/texts/year/narrator';
import { BUILDINGS } from '#shared/outpost/year/goods';
import type { YearView } from '#shared/outpost/year/views';
import { t } from '../../../common/texts';
import type { Layout } from '../../scene/layout';
import { BEASTS } from '../pictures';
import { boxOn, yardSpot, type YardId } from './ground';
import { priceTag, type Sight } from './sights';

export function yardSights(year: YearView, layout: Layout): Sight[] {
  const { names } = t.value.outpost.year;
  const words = t.value.outpost.yearScreen.yard;
  const { tavern, provision, animals, buildings, graves, rules } = year;
  const hunger = year.warnings.find(({ kind }) => kind === 'hunger');
  const sight = (id: YardId, title: string, rest: Partial<Sight>): Sight => ({
    ...{ id, title, box: boxOn(yardSpot(layout, id), 104, 88, 10) },
    ...{ notes: [], rows: [], tag: { text: title }, ...rest },
  });
  return [
    sight('tavern', words.tavern, {
      notes: [words.guests(tavern.length)],
      rows: tavern.map(({ hire }) => ({ offer: hire, name: '' })),
    }),
    sight('barn', words.barn, {
      notes: [
        words.eaten(names.amounts.food(year.eatenADay)),
        hunger ? warningText(t.value, hunger) : words.enough,
      ],
      rows: [
        {
          offer: provision,
          name: words.sack,
          detail: names.amounts.food(provision.amount),
          picture: 'flour',
        },
      ],
      staysOpen: true,
    }),
    sight('pen', words.pen, {
      notes: [
        words.herd(
          animals.reduce((sum, { count }) => sum + count, 0),
          rules.pen,
        ),
      ],
      rows: animals.map((offer) => ({
        offer,
        name: names.animals[offer.animal],
        detail: words.daily(names.amounts[offer.good](offer.amount), offer.count),
        picture: BEASTS[offer.animal],
      })),
      staysOpen: true,
    }),
    ...buildings.map((offer) => {
      const { building, isBuilt } = offer;
      return sight(building, names.buildings[building], {
        notes: [describeBoon(t.value, BUILDINGS[building])],
        rows: isBuilt ? [] : [{ offer, name: words.build, picture: building }],
        tag: isBuilt ? undefined : priceTag(offer),
      });
    }),
    ...(graves.length > 0 ? [sight('graves', words.graves, {})] : []),
  ];
}

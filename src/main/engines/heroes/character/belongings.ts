// What a character carries.
import type { Character, Possession } from '#shared/heroes/character/model';
import type { Figure, FullSheet, ItemLine } from '#shared/heroes/character/sheet';
import { COINS, type Coin, type ItemId } from '#shared/heroes/srd/equipment/index';
import { recordOf, sum } from '#shared/lists';
import { itemOf, placeOf } from './entries';
import type { Ledger } from './ledger';

type Belongings = Pick<FullSheet, 'items' | 'worn' | 'armorKind' | 'coins' | 'weight' | 'capacity'>;

const POUNDS_A_POINT_OF_STRENGTH = 15;
const COINS_A_POUND = 50;

export function belongingsOf(ledger: Ledger): Belongings {
  const { character } = ledger;
  return {
    items: character.items.flatMap((possession) => itemLine(character, possession)),
    worn: character.worn,
    armorKind: ledger.armor?.armor?.kind,
    coins: recordOf(Object.keys(COINS) as Coin[], (coin) => character.coins[coin] ?? 0),
    weight: weightCarried(character),
    capacity: capacityOf(ledger),
  };
}

export function capacityOf(ledger: Ledger): Figure {
  const value = ledger.scores.strength.value * POUNDS_A_POINT_OF_STRENGTH;
  return ledger.figure('capacity', [{ from: { kind: 'ability', id: 'strength' }, value }]);
}

export function weightCarried(character: Character): number {
  const carried = character.items.filter(({ stowed }) => !stowed);
  const ofCoins = sum(Object.values(character.coins)) / COINS_A_POUND;
  return inHundredths(sum(carried.map((one) => weightOf(character, one))) + ofCoins);
}

export function weightOf(character: Character, { id, count }: Possession): number {
  return inHundredths((itemOf(character, id)?.weight ?? 0) * count);
}

function inHundredths(pounds: number): number {
  return Math.round(pounds * 100) / 100;
}

function itemLine(character: Character, possession: Possession): ItemLine[] {
  const { id, count, stowed } = possession;
  const item = itemOf(character, id);
  if (!item) return [];
  const contents =
    item.contents &&
    Object.entries(item.contents).map(([part, pieces]) => ({
      term: { kind: 'item', id: part as ItemId } as const,
      count: pieces,
    }));
  const weight = weightOf(character, possession);
  return [{ term: item.term, count, weight, stowed, fits: placeOf(item), contents, own: item.own }];
}

import { formula } from '../../character/formula';
import { COINS, type Coin } from '../../srd/equipment/coins';
import { localDice } from '../phrases';
import type { CharacterTexts } from './index';

const FEET_IN_A_MILE = 5280;
const DEAREST_FIRST = (Object.keys(COINS) as Coin[]).toReversed();

/** `1d8+2`, «1к8−1». */
export function diceText(t: CharacterTexts, dice: string, bonus = 0): string {
  return localDice(t, formula(dice, bonus)).replaceAll('-', '−');
}

export function distanceText({ character }: CharacterTexts, feet: number): string {
  return feet >= FEET_IN_A_MILE ? character.miles(feet / FEET_IN_A_MILE) : character.feet(feet);
}

/** "15 gp, 3 sp". */
export function coinsText(t: CharacterTexts, coins: Partial<Record<Coin, number>>): string {
  const held = DEAREST_FIRST.filter((coin) => coins[coin]);
  return (held.length > 0 ? held : ['gp' as const])
    .map((coin) => `${t.format.number(coins[coin] ?? 0)}\u00a0${t.srd.coinAbbreviations[coin]}`)
    .join(', ');
}

/** A cost in copper, in the dearest everyday coin that pays it exactly. */
export function priceText(t: CharacterTexts, copper: number): string {
  const coin = (['gp', 'sp'] as const).find((each) => copper % COINS[each] === 0) ?? 'cp';
  return coinsText(t, { [coin]: copper / COINS[coin] });
}

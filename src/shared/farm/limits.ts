/** The calendar ends here. No farm can reach the other limits in this many days. */
export const MAX_DAY = 100_000;
export const MAX_DAYS_AT_ONCE = 10_000;
export const MAX_COINS = 1e12;
/** For one good in stock, and for the quantity in any command. */
export const MAX_QUANTITY = 999_999_999;
/** Demand is kept in whole parts of this, so that a file holds it exactly. */
export const FULL_DEMAND = 10_000;
export const MAX_WORKSHOP_SIZE = 10;
/** For a standing order: a price in coins, and a percentage of the usual price. */
export const MAX_ASKING_PRICE = 10_000;
export const MAX_ASKING_PERCENT = 200;

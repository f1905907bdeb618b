/** Each coin's worth in copper pieces, the least first. */
export const COINS = { cp: 1, sp: 10, ep: 50, gp: 100, pp: 1000 } as const;

export type Coin = keyof typeof COINS;

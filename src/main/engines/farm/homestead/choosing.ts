// Answers to happenings, and perks.
import { CHOICES, HAPPENINGS, type ChoiceId } from '#shared/farm/homestead/happenings';
import type { PerkId } from '#shared/farm/homestead/perks';
import { HOMESTEAD_LEVELS } from '#shared/farm/homestead/tables';
import type { Yield } from '#shared/farm/landViews';
import { at } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import { checkCount } from '../checks';
import { toCents, type Cents } from '../money';
import type { Sight } from '../sight';
import type { Deal } from './ground';
import { grown } from './night';
import { affordable } from './placing';

const ROUND_SUM = 10;

/** What a choice pays or costs today, and the goods that it brings. */
export function termsOfChoice(farm: Sight, id: ChoiceId): { amount: Cents; goods?: Yield } {
  const { coins = 0, supplies } = CHOICES[id];
  if (!supplies) {
    // By the level at dawn, so that the sums shown hold all day.
    const { purse } = at(HOMESTEAD_LEVELS, farm.market.level - 1);
    const sum = coins * purse * (farm.ground?.happening?.luck ?? 1);
    return { amount: toCents(ROUND_SUM * Math.round(sum / ROUND_SUM)) };
  }
  const [order] = farm.orders
    .filter(({ good, quantity }) => farm.barn.count(good) < quantity)
    .sort((a, b) => a.lastDay - b.lastDay);
  if (!order) return { amount: 0 };
  const count = order.quantity - farm.barn.count(order.good);
  const amount = -toCents(Math.ceil((supplies * order.reward * count) / order.quantity));
  return { amount, goods: { good: order.good, count } };
}

export function choose(farm: Sight, option: number): Result<Deal> {
  const { ground } = farm;
  if (!ground) return refuse('farm.homesteadOnly', {});
  if (!ground.happening) return refuse('farm.noHappening', {});
  const { choices } = HAPPENINGS[ground.happening.id];
  const counted = checkCount(option, choices.length);
  if (!counted.ok) return counted;
  const id = at(choices, option - 1);
  const { supplies, growth = 0 } = CHOICES[id];
  const { amount, goods } = termsOfChoice(farm, id);
  if (supplies && !goods) return refuse('farm.nothingLacking', {});
  const homestead = {
    plots: ground.plots.map((plot) => grown(plot, growth)),
    perks: ground.perks,
    choices: [...ground.choices, { id, day: ground.day }],
  };
  const entries = amount === 0 ? [] : [{ kind: 'happening', amount } as const];
  return affordable(farm, ok({ homestead, entries, goods }));
}

/** Each level after the first brings one. */
export function perkOffer({ ground, level }: Sight): readonly PerkId[] | undefined {
  return ground && ground.perks.length < level - 1 ? ground.nextPerks : undefined;
}

export function takePerk(farm: Sight, option: number): Result<Deal> {
  const [{ ground }, offer] = [farm, perkOffer(farm)];
  if (!ground) return refuse('farm.homesteadOnly', {});
  if (!offer) return refuse('farm.noPerkOffer', {});
  const counted = checkCount(option, offer.length);
  if (!counted.ok) return counted;
  const perks = [...ground.perks, at(offer, option - 1)];
  return ok({ homestead: { ...ground, perks }, entries: [] });
}

import type { FarmView } from '#shared/farm/views';
import type { FarmTexts } from '../facts';

/** What the player would be sorry to have ended the day on. */
export function reminderOf(
  { orders, day, homestead, plots, barn }: FarmView,
  f: FarmTexts,
): string | undefined {
  if (orders.some(({ whyNot, lastDay }) => !whyNot && lastDay === day)) return f.bar.lapses;
  if (homestead?.happening)
    return f.bar.unanswered(f.homestead.happenings[homestead.happening.id].title);
  if (barn.total === barn.capacity) return f.bar.barnFull;
  const withered = plots.filter(({ thing }) => thing?.stage === 'withered').length;
  return withered > 0 ? f.bar.withered(withered) : undefined;
}

// Relics, buildings, sites and steps of difficulty are worded from their rows.
import type { Texts } from '../../../texts/index';
import { PERKS } from '../../raid/perks';
import type { TrapId } from '../../year/goods';
import { RULE_IDS, type Boon } from '../../year/rules';
import { describePerk } from '../raid/describe';

export function describeBoon(t: Texts, { rules = {}, gives }: Boon): string {
  const { names } = t.outpost.year;
  const changes = RULE_IDS.flatMap((id) => (rules[id] ? names.rules[id](rules[id]) : []));
  const perk = gives ? [describePerk(t, gives.perk, 0, names.holders[gives.to])] : [];
  return [...changes, ...perk].join(' ');
}

export function describeTrap(t: Texts, trap: TrapId): string {
  return t.outpost.year.names.traps[trap](PERKS[trap].on?.start?.[0]?.amount ?? 0);
}

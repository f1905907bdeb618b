// Abilities and perks are worded from their rows, so a description can never be out of date.
import { capitalize } from '../../../texts/grammar';
import type { Texts } from '../../../texts/index';
import { figureOf, STATS, TRIGGERS, type Effect, type Trigger } from '../../raid/effects';
import { PERKS, type PerkId } from '../../raid/perks';
import { DEEDS, type DeedId } from '../../raid/raiders';
import type { Profile, Who } from '../../raid/views';

function wordEffects(
  t: Texts,
  effects: readonly Effect[],
  might: number,
  trigger?: Trigger,
  subject?: string,
): string {
  const { verbs, scopes, conditions } = t.outpost.raid.effects;
  const target = trigger === 'struck' || trigger === 'fall' ? scopes.attacker : scopes.target;
  const phrases = effects.map((effect, index) => {
    const phrase = verbs[effect.verb](
      figureOf(effect, might),
      effect.on ? scopes[effect.on] : target,
    );
    const words = [effect.when && conditions[effect.when], index === 0 && subject, phrase];
    return words.filter(Boolean).join(' ');
  });
  return phrases.join('; ');
}

function sentences(parts: (string | undefined | false)[]): string {
  return parts.flatMap((part) => (part ? `${capitalize(part)}.` : [])).join(' ');
}

export function abilityName(t: Texts, who: Who): string {
  const { abilities, orders } = t.outpost.raid.names;
  if (who.kind === 'hero') return abilities[who.class];
  return who.kind === 'militia' && who.role === 'mage' ? abilities.mage : orders.ability;
}

export function describeAttack(t: Texts, { attack, reach, might }: Profile): string {
  const { target, aims } = t.outpost.raid.effects;
  return sentences([
    wordEffects(t, [{ verb: 'damage', amount: attack }], might),
    target(aims[reach](might)),
  ]);
}

export function describeAbility(t: Texts, { ability, might }: Profile): string {
  if (!ability) return '';
  const { target, aims } = t.outpost.raid.effects;
  return sentences([
    wordEffects(t, ability.effects, might),
    ability.aim !== 'self' && target(aims[ability.aim](might)),
  ]);
}

export function describeDeed(t: Texts, deed: DeedId, { might }: Profile): string {
  return sentences([wordEffects(t, DEEDS[deed].effects, might)]);
}

/** `holder` says whose perk it is, where that is not plain. */
export function describePerk(t: Texts, id: PerkId, might: number, holder?: string): string {
  const { stats, triggers, aims, newReach, newAim } = t.outpost.raid.effects;
  const perk = PERKS[id];
  const changes = [
    ...STATS.map((stat) => perk[stat] !== undefined && stats[stat](perk[stat])),
    perk.reach && newReach(aims[perk.reach](might)),
    perk.aim && newAim(aims[perk.aim](might)),
  ].filter((change) => typeof change === 'string');
  return sentences([
    ...(holder && changes.length > 0 ? [`${holder}: ${changes.join(', ')}`] : changes),
    ...TRIGGERS.map((trigger) => {
      const effects = perk.on?.[trigger];
      return effects && `${triggers[trigger]} ${wordEffects(t, effects, might, trigger, holder)}`;
    }),
  ]);
}

/** Whether more might would change anything that this unit does. */
export function usesMight({ ability, perks }: Profile): boolean {
  const reactions = perks.flatMap((id) => Object.values(PERKS[id].on ?? {}).flat());
  const effects = [...(ability?.effects ?? []), ...reactions];
  return ability?.aim === 'drowsy' || effects.some(({ might }) => might);
}

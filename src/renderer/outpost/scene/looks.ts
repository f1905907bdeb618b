// How each order and each deed is acted and signed.
import type { Role } from '#shared/battle/races';
import type { ClassId } from '#shared/heroes/classes';
import type { DeedId } from '#shared/outpost/raid/raiders';
import type { Order } from '#shared/outpost/raid/setup';
import type { Who } from '#shared/outpost/raid/views';
import type { StyleId } from '../../art/stage/styles';
import type { Glyph } from './signs';

type Styles = Record<'attack' | 'ability', StyleId>;

const STYLES_OF: Record<ClassId | Role, Styles> = {
  barbarian: { attack: 'blade', ability: 'club' },
  bard: { attack: 'magic', ability: 'buff' },
  cleric: { attack: 'holy', ability: 'buff' },
  druid: { attack: 'nature', ability: 'disease' },
  fighter: { attack: 'sword', ability: 'buff' },
  monk: { attack: 'melee', ability: 'club' },
  paladin: { attack: 'sword', ability: 'club' },
  ranger: { attack: 'bow', ability: 'crossbow' },
  rogue: { attack: 'blade', ability: 'melee' },
  sorcerer: { attack: 'magic', ability: 'fire' },
  warlock: { attack: 'attack', ability: 'curse' },
  wizard: { attack: 'magic', ability: 'curse' },
  warrior: { attack: 'sword', ability: 'sword' },
  archer: { attack: 'crossbow', ability: 'crossbow' },
  mage: { attack: 'magic', ability: 'buff' },
};

/** A move has none: it is only a run. */
export function styleOfOrder(who: Who, { kind }: Order): StyleId | undefined {
  if (kind === 'move' || who.kind === 'raider') return undefined;
  return STYLES_OF[who.kind === 'hero' ? who.class : who.role][kind];
}

export const DEED_LOOKS: Record<DeedId, { glyph: Glyph; style: StyleId }> = {
  buff: { glyph: 'up', style: 'buff' },
  strike: { glyph: 'sword', style: 'club' },
  sweep: { glyph: 'sword', style: 'blade' },
  shoot: { glyph: 'arrow', style: 'bow' },
  hunt: { glyph: 'arrow', style: 'bow' },
  drain: { glyph: 'fangs', style: 'melee' },
  curse: { glyph: 'eye', style: 'curse' },
  plague: { glyph: 'drop', style: 'disease' },
  torch: { glyph: 'flame', style: 'fire' },
  summon: { glyph: 'ghost', style: 'attack' },
  windUp: { glyph: 'hourglass', style: 'buff' },
};

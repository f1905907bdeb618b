// All equipment by id, and the groups that a starting choice can offer.
import { ARMOR } from './armor';
import { GEAR, type GearId, type GearRow } from './gear';
import type { ItemRow } from './item';
import { PACKS } from './packs';
import { TOOLS, type ToolId, type ToolRow } from './tools';
import { TRANSPORT } from './transport';
import { WEAPONS, type WeaponId, type WeaponRow } from './weapons';

export * from './armor';
export * from './coins';
export * from './gear';
export * from './item';
export * from './packs';
export * from './tools';
export * from './transport';
export * from './weapons';

const ALL = { ...WEAPONS, ...ARMOR, ...PACKS, ...TOOLS, ...GEAR, ...TRANSPORT };

export type ItemId = keyof typeof ALL;

export const ITEMS: Record<ItemId, ItemRow> = ALL;

export const isItemId = (id: string): id is ItemId => Object.hasOwn(ITEMS, id);

function idsWhere<Id extends ItemId, Row>(
  table: Record<Id, Row>,
  fits: (row: Row) => boolean,
): Id[] {
  return (Object.keys(table) as Id[]).filter((id) => fits(table[id]));
}

const weapons = (category: WeaponRow['category'], kind?: WeaponRow['kind']): WeaponId[] =>
  idsWhere(WEAPONS, (row: WeaponRow) => row.category === category && (!kind || row.kind === kind));
const tools = (group: ToolRow['group']): ToolId[] =>
  idsWhere(TOOLS, (row: ToolRow) => row.group === group);
const gear = (group: GearRow['group']): GearId[] =>
  idsWhere(GEAR, (row: GearRow) => row.group === group);

export const ITEM_GROUPS = {
  'simple-weapons': weapons('simple'),
  'simple-melee-weapons': weapons('simple', 'melee'),
  'martial-weapons': weapons('martial'),
  'martial-melee-weapons': weapons('martial', 'melee'),
  'artisans-tools': tools('artisans-tools'),
  'gaming-sets': tools('gaming-sets'),
  'musical-instruments': tools('musical-instruments'),
  'arcane-foci': gear('arcane-foci'),
  'druidic-foci': gear('druidic-foci'),
  'holy-symbols': gear('holy-symbols'),
};

export type ItemGroup = keyof typeof ITEM_GROUPS;

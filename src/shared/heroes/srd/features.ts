// Every class's rules, and every feature by its id. The renderer imports only the types.
import type { ClassId } from '../classes';
import { BACKGROUND_FEATURES } from './backgrounds';
import { BARBARIAN } from './classes/barbarian';
import { BARD } from './classes/bard';
import { CLERIC } from './classes/cleric';
import { DRUID } from './classes/druid';
import { FIGHTER } from './classes/fighter';
import { MONK } from './classes/monk';
import { PALADIN } from './classes/paladin';
import { RANGER } from './classes/ranger';
import { ROGUE } from './classes/rogue';
import { SORCERER } from './classes/sorcerer';
import { WARLOCK } from './classes/warlock';
import { WIZARD } from './classes/wizard';
import type { ClassRules, Feature } from './effects';
import { IMPROVEMENTS } from './improvements';
import { TRAITS } from './traits';

export const CLASS_RULES: Record<ClassId, ClassRules> = {
  barbarian: BARBARIAN,
  bard: BARD,
  cleric: CLERIC,
  druid: DRUID,
  fighter: FIGHTER,
  monk: MONK,
  paladin: PALADIN,
  ranger: RANGER,
  rogue: ROGUE,
  sorcerer: SORCERER,
  warlock: WARLOCK,
  wizard: WIZARD,
};

const ALL = {
  ...BARBARIAN.features,
  ...BARD.features,
  ...CLERIC.features,
  ...DRUID.features,
  ...FIGHTER.features,
  ...MONK.features,
  ...PALADIN.features,
  ...RANGER.features,
  ...ROGUE.features,
  ...SORCERER.features,
  ...WARLOCK.features,
  ...WIZARD.features,
  ...TRAITS,
  ...BACKGROUND_FEATURES,
  ...IMPROVEMENTS,
};

/** A class feature or one of its options, a racial trait, a background's feature or a feat. */
export type FeatureId = keyof typeof ALL;
export const FEATURES: Record<FeatureId, Feature> = ALL;
export const FEATURE_IDS = Object.keys(ALL) as FeatureId[];

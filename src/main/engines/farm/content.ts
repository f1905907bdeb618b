// A rule set's rows, as the objects that the engine works with. The engine goes through no table
// of the catalogue, only through these lists, so a new row changes no game that does not list it.
import { ANIMALS, CROPS, IMPROVEMENTS, MAKERS, RULES } from '#shared/farm/catalog';
import type { ItemId, Rules } from '#shared/farm/catalog';
import { RULE_SETS, type RuleSet } from '#shared/farm/ruleSets';
import { at, recordOf } from '#shared/lists';
import { Animal } from './animal';
import { Crop } from './crop';
import { LandImprovement } from './landImprovement';
import { toCents, type Cents } from './money';
import type { Producer, ProducerKind } from './producer';

export interface Content extends RuleSet {
  animals: readonly Animal[];
  crops: readonly Crop[];
  producers: readonly Producer[];
  improvements: readonly LandImprovement[];
}

export const CONTENT = recordOf(RULES, (rules): Content => {
  const { items } = RULE_SETS[rules];
  const animals = items.animal.map((id) => new Animal(id, ANIMALS[id]));
  const crops = items.crop.map((id) => new Crop(id, CROPS[id]));
  const improvements = items.improvement.map((id) => new LandImprovement(id, IMPROVEMENTS[id]));
  return { ...RULE_SETS[rules], animals, crops, producers: [...animals, ...crops], improvements };
});

export function levelFor({ levels }: Content, sales: Cents): number {
  return levels.findLastIndex((level) => sales >= toCents(level.sales)) + 1;
}

export function countLimit({ levels }: Content, kind: ProducerKind, level: number): number {
  return at(levels, level - 1)[`${kind}s`];
}

export function unlockedAt(rules: Rules, level: number): ItemId[] {
  const { producer, workshop, improvement } = CONTENT[rules].items;
  const makers = rules === 'classic' ? producer : [...producer, ...workshop];
  return [
    ...makers.filter((id) => MAKERS[id].level === level),
    ...improvement.filter((id) => IMPROVEMENTS[id].level === level),
  ];
}

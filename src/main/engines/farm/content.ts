// A rule set's rows, as the objects that the engine works with. The engine goes through no table
// of the catalogue, only through these lists, so a new row changes no game that does not list it.
import { IMPROVEMENTS, inputsOf, RULES } from '#shared/farm/catalog';
import type { GoodId, ItemId, Rules, WorkshopId } from '#shared/farm/catalog';
import { BUILDINGS } from '#shared/farm/homestead/tables';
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
  /** What one batch takes, worked out once: the planner asks many thousands of times. */
  inputs: Record<WorkshopId, [GoodId, number][]>;
}

export const CONTENT = recordOf(RULES, (rules): Content => {
  const { items, rows } = RULE_SETS[rules];
  const animals = items.animal.map((id) => new Animal(id, rows[id]));
  const crops = items.crop.map((id) => new Crop(id, rows[id]));
  const improvements = items.improvement.map((id) => new LandImprovement(id, IMPROVEMENTS[id]));
  const inputs = recordOf(items.workshop, (id) => inputsOf(rows[id]));
  return {
    ...RULE_SETS[rules],
    animals,
    crops,
    producers: [...animals, ...crops],
    improvements,
    inputs,
  };
});

export function levelFor({ levels }: Content, sales: Cents): number {
  return levels.findLastIndex((level) => sales >= toCents(level.sales)) + 1;
}

export function countLimit({ levels }: Content, kind: ProducerKind, level: number): number {
  return at(levels, level - 1)[`${kind}s`];
}

export function unlockedAt(rules: Rules, level: number): ItemId[] {
  const { items, rows } = CONTENT[rules];
  const { producer, workshop, building, improvement } = items;
  const makers = rules === 'classic' ? producer : [...producer, ...workshop];
  return [
    ...makers.filter((id) => rows[id].level === level),
    ...building.filter((id) => BUILDINGS[id].level === level),
    ...improvement.filter((id) => IMPROVEMENTS[id].level === level),
  ];
}

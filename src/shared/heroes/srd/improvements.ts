// What an ability score improvement can be spent on: scores, or a feat.
import type { ChoiceEffect, Feature } from './effects';

const group = 'improvement';

export const IMPROVEMENT: ChoiceEffect = {
  kind: 'choice',
  topic: 'feature',
  key: group,
  group,
  count: 1,
  advised: ['ability-score-improvement'],
};

export const IMPROVEMENTS = {
  'ability-score-improvement': {
    group,
    effects: [{ kind: 'choice', topic: 'ability', key: 'scores', count: 2 }],
  },
  grappler: { group, needs: { score: ['strength', 13] } },
  /** A feat from another book, which the player writes down as a feature of their own. */
  'own-feat': { group },
} satisfies Record<string, Feature>;

/** The options that may be taken at every improvement, and have no line on the sheet. */
export const REPEATABLE: readonly string[] = ['ability-score-improvement', 'own-feat'];

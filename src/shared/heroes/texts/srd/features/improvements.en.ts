import type { IMPROVEMENTS } from '../../../srd/improvements';
import type { Entry } from '../entry';

// prettier-ignore
export const improvementsEn: Record<keyof typeof IMPROVEMENTS, Entry> = {
  'ability-score-improvement': { name: 'Ability Score Improvement', summary: 'Raise one score by 2, or two scores by 1, to at most 20.' },
  grappler: { name: 'Grappler', summary: 'Needs Strength 13. You attack with advantage a creature that you hold. Action: win another grapple check to pin it, which restrains you both while the hold lasts.' },
  'own-feat': { name: 'Another feat', summary: 'Take a feat from another book in place of the scores, and write it down as a feature of your own.' },
};

import { SKILLS, type Offer, type Skill } from './abilities';

interface Background {
  skills?: readonly Skill[];
  skillOffer?: Offer<Skill>;
}

const TABLE = {
  acolyte: { skills: ['insight', 'religion'] },
  /** The player's own, under a name that they give it. */
  custom: { skillOffer: { count: 2, from: SKILLS } },
} satisfies Record<string, Background>;

export type BackgroundId = keyof typeof TABLE;
export const BACKGROUNDS: Record<BackgroundId, Background> = TABLE;
export const BACKGROUND_IDS = Object.keys(TABLE) as BackgroundId[];

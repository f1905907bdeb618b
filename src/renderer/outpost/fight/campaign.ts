/** What a year adds to one of its raids, in words. */
export interface Campaign {
  /** The field is explained, as in a lesson. */
  teaches: boolean;
  /** Hope before the raid and after this round, if they differ, and the same as a sentence. */
  stake?: { figures: string; words: string };
  /** What a retreat would cost. */
  retreat: string;
  /** What ending the round now would do that cannot be mended. */
  peril?: string;
}

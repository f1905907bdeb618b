/** What a year adds to one of its raids, in words. */
export interface Campaign {
  /** The field is explained, as in a lesson. */
  teaches: boolean;
  /** What the raid has cost, or is about to. */
  stake?: string;
  /** What a retreat would cost. */
  retreat: string;
  /** What ending the round now would do that cannot be mended. */
  peril?: string;
}

/** One sentence for each refusal code. A missing one is a type error. */
export type Wording<Refusals> = {
  [Code in keyof Refusals]: (details: Refusals[Code]) => string;
};

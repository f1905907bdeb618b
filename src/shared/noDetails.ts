/** The details of a refusal whose code says it all. */
export type NoDetails = Record<string, never>;

export interface SpellText {
  name: string;
  /** Enough to play the spell, beside the time, range and duration that its row gives. */
  summary: string;
  /** A material that has a cost or is consumed. "Consumed" follows it, so what is kept goes first. */
  material?: string;
  /** When a reaction may be cast. It follows the word "reaction". */
  trigger?: string;
}

/** A text for each row of a table, with a material and a trigger just where the row needs them. */
export type SpellTexts<Table> = {
  [Id in keyof Table]: Pick<SpellText, 'name' | 'summary'> &
    (Table[Id] extends { material: object } ? { material: string } : unknown) &
    (Table[Id] extends { time: 'reaction' } ? { trigger: string } : unknown);
};

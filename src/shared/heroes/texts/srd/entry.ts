/** A thing of the rules, as the sheet prints it. The summary is enough to play it without a book. */
export interface Entry {
  name: string;
  summary: string;
}

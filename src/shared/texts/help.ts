/** What the shell's Rules and Shortcuts dialogs show for a game. */
export interface GameHelp {
  rules: { title: string; points: string[] }[];
  /** Each of `keys` is drawn as one key cap: `['←', '→']`, `['Ctrl+Z']`. */
  shortcuts: { keys: string[]; action: string }[];
}

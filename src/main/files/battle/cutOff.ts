/** The move at which a text stops, if it is a battle log that breaks off among its moves. */
export function moveCutOff(text: string): number | undefined {
  if (!text.includes('"triptych-battle"')) return undefined;
  // A move holds no list, so a list of moves that was never closed lies past the last bracket.
  const [, moves] = text.slice(text.lastIndexOf(']') + 1).split(/"moves":\s*\[/, 2);
  return moves?.split('},').length;
}

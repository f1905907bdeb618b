import { refuse, type Refused } from '#shared/result';
import { aboutFile, readBytes } from '../disk';
import { decodeText } from '../json';

/** Makes the refusal of a damaged file name the move, if it is a log that is cut off in mid-text. */
export async function namingCutOff(path: string, refused: Refused): Promise<Refused> {
  if (!['file.damaged', 'file.badLine'].includes(refused.refusal.code)) return refused;
  const bytes = await readBytes(path);
  const text = bytes.ok ? decodeText(bytes.value) : bytes;
  const move = text.ok && moveCutOff(text.value);
  return move ? aboutFile(path, refuse('battle.cutOff', { move })) : refused;
}

/** The move at which a text stops, if it is a battle log that breaks off among its moves. */
function moveCutOff(text: string): number | undefined {
  if (!text.includes('"triptych-battle"')) return undefined;
  // A move holds no list, so a list of moves that was never closed lies past the last bracket.
  const [, moves] = text.slice(text.lastIndexOf(']') + 1).split(/"moves":\s*\[/, 2);
  return moves?.split('},').length;
}

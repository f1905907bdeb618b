import type { Answer, CallName } from '#shared/contract';
import type { Result } from '#shared/result';
import { request, type CallArguments } from './bridge';
import { report } from './notices';

/** Sends what the player wants to the main process. A refusal is shown to them, and returned. */
export async function send<Name extends CallName>(
  name: Name,
  ...args: CallArguments<Name>
): Promise<Result<Answer<Name>>> {
  return report(await request(name, ...args));
}

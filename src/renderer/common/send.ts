import type { Notice } from '#shared/common/contract';
import type { Answer, CallName } from '#shared/contract';
import type { Result } from '#shared/result';
import { request, type CallArguments } from './bridge';
import { dismiss, report } from './notices';
import { loadWording } from './texts';

/** A refusal is out of date once the same call has been answered again. */
const lastRefusals = new Map<CallName, Notice | undefined>();

/** Sends what the player wants to the main process. A refusal is shown to them, and returned. */
export async function send<Name extends CallName>(
  name: Name,
  ...args: CallArguments<Name>
): Promise<Result<Answer<Name>>> {
  const result = await request(name, ...args);
  await loadWording(result);
  dismiss(lastRefusals.get(name));
  lastRefusals.set(name, report(result));
  return result;
}

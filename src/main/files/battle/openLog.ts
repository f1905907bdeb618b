import type { FinishedLog } from '#shared/battle/log';
import type { Result } from '#shared/result';
import { openFile } from '../format';
import { namingCutOff } from './cutOff';
import { battleFormat } from './format';

export async function openLog(path: string): Promise<Result<FinishedLog>> {
  const log = await openFile(battleFormat, path);
  return log.ok ? log : namingCutOff(path, log);
}

import type { GameHelp } from '../../texts/help';
import type { Wording } from '../../texts/wording';
import type { FarmRefusals } from '../refusals';

const refusals: Wording<FarmRefusals> = {};

const help: GameHelp = { rules: [], shortcuts: [] };

export const farmEn = { refusals, help };

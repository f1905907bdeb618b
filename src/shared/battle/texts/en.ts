import type { GameHelp } from '../../texts/help';
import type { Wording } from '../../texts/wording';
import type { BattleRefusals } from '../refusals';

const refusals: Wording<BattleRefusals> = {};

const help: GameHelp = { rules: [], shortcuts: [] };

export const battleEn = { refusals, help };

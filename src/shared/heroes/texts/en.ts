import type { GameHelp } from '../../texts/help';
import type { Wording } from '../../texts/wording';
import type { HeroesRefusals } from '../refusals';

const refusals: Wording<HeroesRefusals> = {};

const help: GameHelp = { rules: [], shortcuts: [] };

export const heroesEn = { refusals, help };

// The farm engine's public entry. Nothing outside the engine imports its other files.

// Playing
export { Farm } from './farm';
export { GameManager, type GamePort } from './gameManager';
export { legalMoves } from './legal';
export { startingState, type FarmState } from './state';
export { toCents, toCoins } from './money';

// What a player is shown
export { CONTENT } from './content';
export type { Producer } from './producer';
export { farmView, USUAL_QUANTITIES } from './view';
export { optionsFor, preview, spotsFor } from './previews';
export { historyView, ledgerRows, pricesView, yearView } from './history';
export { netWorth, profitAt } from './worth';

// The planner, and what other bots need to think as it does
export { advise } from './planner/advice';
export { par, passNight, planDay } from './planner/planner';
export { planHomesteadDay, PLANNER, type Style } from './homestead/planner';
export { openPlots, place } from './homestead/placing';
export { starOf } from './homestead/siting';
export { Forecast } from './forecast';
export { roomFor } from './checks';

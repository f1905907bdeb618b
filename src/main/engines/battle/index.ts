// The engine's one entry. Its battles, squads, units and tactics stay inside.

// One battle: watched, commanded, or checked move by move.
export { conditionsOf } from './conditions';
export { ENDINGS, Match } from './match';
export { Replay } from './replay';
export { drawRaces, playBattle, record } from './seeded';
export { outcomeOf, statisticsOf } from './statistics';

// The chance of winning along it.
export { estimateChances, positionsToRate, verdictOf } from './chance';

// Many battles.
export { oddsOf } from './odds';
export { findingOf, nextProbe, sweepValues } from './sweep';
export { addTally, emptyTally, playBatch, type Tally } from './tally';

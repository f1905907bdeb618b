// The engine's public entry.

// Making heroes
export { parseDice } from './dice';
export { DndCharacter } from './dndCharacter';
export { newHero } from './hero';
export { checkRules } from './houseRules';
export { recruit } from './party';
export { rollsOf } from './rolls';

// Changing them
export { arrange, buyScore, editHero, giveAnotherName, swapScores } from './hero';
export { EMPTY_ROSTER, RosterEditor } from './rosterEditor';

// Showing them
export { briefSheetOf, characterOf, sheetOf } from './sheet';
export { heroesView, rosterView } from './views';

// Storing them, and checking what was stored
export { deniedChoice, replacementSkills, settleChoices } from './choices';
export { DICE_A_THROW, FACES, throwOf } from './dice';
export { claimId } from './ids';
export { checkName } from './names';
export { isEarned } from './scores';

// The engine's public entry.

// Making heroes
export { parseDice } from './dice';
export { DndCharacter } from './dndCharacter';
export { newHero } from './hero';
export { checkRules } from './houseRules';
export { recruit } from './party';
export { RELEASED_CLASSES, RELEASED_RACES } from './released';
export { rollsOf } from './rolls';

// Changing them
export { restyle } from './appearance';
export { arrange, buyScore, editHero, giveAnotherName, swapScores } from './hero';
export { EMPTY_ROSTER, RosterEditor } from './rosterEditor';

// Complete characters
export { editCharacter } from './character/edits';
export { versionsOf } from './character/featureLines';
export { fullSheetOf } from './character/fold';
export { levelUp, previewLevelUp } from './character/levelUp';
export { optionsOf, preparableSpells } from './character/questions';
export { charactersOf } from './character/quickBuild';

// Playing them
export { playView } from './play/views';

// Showing them
export { briefSheetOf, characterOf, sheetOf } from './sheet';
export { heroesView, rosterView } from './views';

// Storing them, and checking what was stored
export { checkBounds } from './character/bounds';
export { adoptStrangers, strayField } from './character/stored';
export { deniedChoice, replacementSkills, settleChoices } from './choices';
export { DICE_A_THROW, FACES, throwOf } from './dice';
export { claimId } from './ids';
export { checkName } from './names';
export { isEarned } from './scores';

// Importing this loads every game's texts: for the terminal, scripts and tests.
import { GAMES } from '../games';
import { loadTexts } from './index';

await Promise.all(GAMES.map(loadTexts));

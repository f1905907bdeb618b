import { namesEn } from './names.en';
import { storyEn } from './story.en';
import { terminalEn } from './terminal.en';

export const yearEn = { names: namesEn, story: storyEn, terminal: terminalEn };

import type { yearEn } from './en';
import { namesRu } from './names.ru';
import { storyRu } from './story.ru';
import { terminalRu } from './terminal.ru';

export const yearRu: typeof yearEn = { names: namesRu, story: storyRu, terminal: terminalRu };

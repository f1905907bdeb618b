// Takes a picture of every scene of the real window. Run by `npm run screenshots`.
// It fails on anything cut off or spilt, and lists the Latin words in each Russian scene.
import { join } from 'node:path';
import { TEXTS } from '#shared/texts/index';
import { expectTidy, latinWords, SMALLEST_WINDOW } from './support/layout';
import { ROOT } from './support/paths';
import { test } from './support/test';

const SCENES = {
  battle: './battle/scenes',
  farm: './farm/scenes',
  heroes: './heroes/scenes',
  table: './heroes/tableScenes',
  shell: './scenes',
};
const SIZES = { small: SMALLEST_WINDOW, medium: [1440, 900], large: [2560, 1440] };
const README_PICTURES = [
  { game: 'battle', language: 'en', theme: 'dark', size: 'medium' },
  { game: 'farm', language: 'en', theme: 'light', size: 'medium' },
  { game: 'heroes', language: 'en', theme: 'light', size: 'medium' },
  { game: 'farm', language: 'ru', theme: 'light', size: 'medium' },
];

const words = (process.env.TRIPTYCH_SCREENSHOTS ?? '').split(' ');
const forReadme = words.includes('readme');

function chosen(all, usual = all) {
  const named = all.filter((word) => words.includes(word));
  return named.length > 0 ? named : usual;
}

const combinations = chosen(Object.keys(SCENES)).flatMap((game) =>
  chosen(['en', 'ru']).flatMap((language) =>
    chosen(['light', 'dark']).flatMap((theme) =>
      chosen(Object.keys(SIZES), ['small', 'large']).map((size) => ({
        game,
        language,
        theme,
        size,
      })),
    ),
  ),
);

for (const { game, language, theme, size } of forReadme ? README_PICTURES : combinations) {
  test(`${game} ${language} ${theme} ${size}`, async ({ launch }) => {
    const app = await launch({ language });
    await app.call('shell.prefer', { theme });
    await app.resize(...SIZES[size]);
    for (const [name, play] of Object.entries((await import(SCENES[game])).scenes)) {
      await play(app, TEXTS[language]);
      if (forReadme && name !== 'showcase') continue;
      const path = forReadme
        ? join(ROOT, 'docs', 'pictures', `${game}-${language}.png`)
        : join(
            ROOT,
            'test-results',
            'screenshots',
            `${game}-${name}-${language}-${theme}-${size}.png`,
          );
      await app.page.evaluate(() => document.fonts.ready.then(() => undefined));
      await app.page.screenshot({ path, animations: 'disabled' });
      if (forReadme) break;
      await expectTidy(app, name);
      if (language === 'ru') console.log(name, (await app.page.evaluate(latinWords)).join(' '));
    }
  });
}

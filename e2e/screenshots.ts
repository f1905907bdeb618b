// Takes a picture of every scene of the real window. Run by `npm run screenshots`.
// It fails on anything cut off or spilt, and lists the Latin words in each Russian scene.
import { join } from 'node:path';
import { TEXTS } from '#shared/texts/index';
import { filmBattle } from './battle/reel';
import { expectTidy, latinWords, SMALLEST_WINDOW } from './support/layout';
import { ROOT } from './support/paths';
import { test } from './support/test';

const SCENES = {
  battle: './battle/scenes',
  farm: './farm/scenes',
  heroes: './heroes/scenes',
  table: './heroes/tableScenes',
  outpost: './outpost/scenes',
  shell: './scenes',
};
const SIZES = { small: SMALLEST_WINDOW, medium: [1440, 900], large: [2560, 1440] };
const README_PICTURES = ['en', 'ru'].flatMap((language) => [
  { game: 'battle', language, theme: 'dark', size: 'small', shown: 'showcase' },
  { game: 'farm', language, theme: 'light', size: 'medium', shown: 'showcase' },
  { game: 'heroes', language, theme: 'light', size: 'medium', shown: 'cleric-5' },
  { game: 'outpost', language, theme: 'light', size: 'medium', shown: 'showcase' },
]);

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

const forChosenGames = README_PICTURES.filter(({ game }) =>
  chosen(Object.keys(SCENES)).includes(game),
);

for (const { game, language, theme, size, shown } of forReadme ? forChosenGames : combinations) {
  test(`${game} ${language} ${theme} ${size}`, async ({ launch, folder }) => {
    const app = await launch({ language, ...(game === 'shell' && { settings: null }) });
    await app.call('shell.prefer', { theme });
    await app.resize(...SIZES[size]);
    for (const [name, play] of Object.entries((await import(SCENES[game])).scenes)) {
      await play(app, TEXTS[language]);
      if (name === shown) {
        const dismiss = app.notices.getByRole('button', {
          name: TEXTS[language].common.actions.dismiss,
        });
        while ((await dismiss.count()) > 0) await dismiss.first().press('Enter');
        const path = join(ROOT, 'docs', 'pictures', `${game}-${language}`);
        if (game === 'battle') return filmBattle(app, TEXTS[language], folder, `${path}.webp`);
        return takePicture(app, `${path}.png`);
      }
      if (forReadme) continue;
      const file = `${game}-${name}-${language}-${theme}-${size}.png`;
      await takePicture(app, join(ROOT, 'test-results', 'screenshots', file));
      await expectTidy(app, name);
      if (language === 'ru') console.log(name, (await app.page.evaluate(latinWords)).join(' '));
    }
  });
}

async function takePicture({ page }, path) {
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  await page.screenshot({ path, animations: 'disabled' });
}

import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..', '..');
export const CLI = join(ROOT, 'out', 'main', 'cli.js');

export function electronProgram() {
  const program = process.env.TRIPTYCH_ELECTRON;
  if (!program) throw new Error('Electron is not set up. Run the tests with `npm run test:e2e`.');
  return program;
}

/** Chromium refuses to start its sandbox as root. */
export const IS_ROOT_USER = process.getuid?.() === 0;

export const electronArguments = (args, entry = ROOT) => [
  ...(IS_ROOT_USER ? ['--no-sandbox'] : []),
  entry,
  ...args,
];

/** A system whose language is `language`, with the app's own files in `home`. */
export function environmentFor(home, language) {
  const locale = { en: 'en_US.UTF-8', ru: 'ru_RU.UTF-8' }[language];
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(LC_|FORCE_COLOR|ELECTRON_RUN_AS_NODE)/.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    TRIPTYCH_HOME: home,
    LANG: locale,
    LANGUAGE: language,
  };
}

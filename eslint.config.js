import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const GAMES = ['battle', 'farm', 'heroes'];
const TESTS = ['**/*.test.ts', '**/*.testing.ts', 'e2e/**'];

const folders = (...names) => `(^#|/)(${names.join('|')})(/|$)`;
const ELECTRON = '^electron(-store)?$';
const NODE = '^node:';
const PROSE = '/texts(/|$)';
/** Any file of a game's engine but its one public entry. */
const ENGINE_INSIDES = `engines/(${GAMES.join('|')}|outpost)/(?!index$)`;
/** The outpost stands on the other three: on their entries, their file formats and their shared data. */
const PAST_THE_ENTRY = `(^#(engines|files|workers)|\\.\\.)/(${GAMES.join('|')})/(?!(index|controls|format)$)`;

/** What each layer may not import. Imports point one way, towards `shared`. */
const FORBIDDEN = {
  'src/shared': [
    ELECTRON,
    NODE,
    folders('main', 'engines', 'files', 'workers', 'preload', 'renderer'),
  ],
  'src/main/engines': [ELECTRON, NODE, PROSE, folders('files', 'workers', 'desktop', 'terminal')],
  'src/main/files': [ELECTRON, ENGINE_INSIDES, folders('workers', 'desktop', 'terminal')],
  'src/main/workers': [ELECTRON, ENGINE_INSIDES, folders('files', 'desktop', 'terminal')],
  'src/main/terminal': [ELECTRON, ENGINE_INSIDES, folders('desktop', 'renderer')],
  'src/main/desktop': [ENGINE_INSIDES, folders('terminal', 'renderer')],
  'src/preload': [NODE, folders('main', 'engines', 'files', 'workers', 'renderer')],
  'src/renderer': [ELECTRON, NODE, folders('main', 'engines', 'files', 'workers')],
};

const forbid = (files, regexes) => ({
  files: [files],
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: regexes.map((regex) => ({ regex, message: 'See docs/architecture.md.' })) },
    ],
  },
});

const layers = Object.entries(FORBIDDEN).flatMap(([layer, regexes]) => [
  forbid(`${layer}/**`, regexes),
  ...GAMES.map((game) =>
    forbid(`${layer}/${game}/**`, [
      ...regexes,
      folders('outpost', ...GAMES.filter((g) => g !== game)),
    ]),
  ),
  forbid(`${layer}/outpost/**`, layer === 'src/shared' ? regexes : [...regexes, PAST_THE_ENTRY]),
]);

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'vue/no-v-html': 'error', 'vue/require-default-prop': 'off' },
  },
  {
    files: ['src/**', 'bench/**/*.ts', 'scripts/**/*.ts'],
    ignores: [...TESTS, 'src/shared/**/texts/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/main/engines/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['e2e/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[object.property.name=electron][property.name=/^evaluate/]',
          message: 'Use app.inMain, which waits until main is free.',
        },
      ],
    },
  },
  {
    files: ['src/renderer/gallery/sections/*'],
    rules: { 'vue/multi-word-component-names': 'off' },
  },
  { rules: { eqeqeq: 'error', '@typescript-eslint/no-invalid-void-type': 'off' } },
  layers,
  // Every game may use the art, so the art knows of none.
  forbid('src/renderer/art/**', [
    ...FORBIDDEN['src/renderer'],
    folders(...GAMES, 'outpost', 'gallery'),
  ]),
);

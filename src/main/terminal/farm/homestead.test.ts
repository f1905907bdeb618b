import { describe, expect, test } from 'vitest';
import { classic } from '#engines/farm/games.testing';
import { plots, SETUP } from '#engines/farm/homestead/homestead.testing';
import { GameManager, par, profitAt } from '#engines/farm/index';
import { RULES } from '#shared/farm/catalog';
import { TEXTS } from '#shared/texts/index';
import { playByProgram } from '../byProgram';
import { Terminal } from '../terminal';
import { farmByProgram } from './byProgram';
import { parsePlots } from './plots';
import { TerminalPort } from './port';

/** @param next gives the next line, from all that has been printed */
function terminalOf(language, printed, next) {
  return Object.assign(new Terminal(TEXTS[language]), {
    interactive: false,
    print: (text) => printed.push(text),
    note: () => undefined,
    readLine: async () => next(),
  });
}

async function transcript(language, ...lines) {
  const [game, printed] = [GameManager.start(SETUP), []];
  await game.runGame(
    new TerminalPort(
      terminalOf(language, printed, () => lines.shift()),
      game,
      {},
    ),
  );
  return printed.join('\n');
}

async function byProgram(game, next) {
  const printed = [];
  const terminal = terminalOf('en', printed, () => next(JSON.parse(printed.at(-1))));
  await playByProgram(terminal, farmByProgram(terminal, game, {}));
  return printed.map((line) => JSON.parse(line));
}

test.each([
  ['c1', 'C1'],
  ['С1, е2', 'C1 E2'],
  ['D2-C1 C1', 'C1 D1 C2 D2'],
])('“%s” is the plots %s', (typed, names) => {
  expect(parsePlots(typed).value).toEqual(plots(names));
});

test.each(['I1', 'A7', 'A0', 'C1-', 'A1-B2-C3', '3', ','])('“%s” is no plot', (typed) => {
  expect(parsePlots(typed).refusal.code).toBe('farm.badPlot');
});

test.each([
  [
    'en',
    ['place wheat c1-d1', 'place chicken c2', 'look c1'],
    /^1 .*Wheat +Wheat/m,
    'Chicken on C2: +15%',
  ],
  [
    'ru',
    ['разместить пшеницу c1-d1', 'разместить кур c2', 'участок c1'],
    /^1 .*Пшеница +Пшеница/m,
    'Курица на C2: +15\u00a0%',
  ],
])(
  'in %s the map shows what stands where, and `look` says why it thrives',
  async (language, lines, row, why) => {
    const printed = await transcript(language, ...lines);
    expect(printed).toMatch(row);
    expect(printed).toContain(why);
  },
);

describe('playing by program', () => {
  test('each line is answered by one line, and only `advise` by advice', async () => {
    const lines = ['dance', '', 'status', 'advise', 'buy chicken 2', 'quit', 'next'];
    const answers = await byProgram(classic(), () => lines.shift());
    expect(answers.map(({ refusal }) => refusal?.code ?? null)).toEqual([
      null,
      'farm.unknownCommand',
      ...Array(5).fill(null),
    ]);
    expect(answers.map((answer) => 'advice' in answer).indexOf(true)).toBe(4);
    expect(answers.at(-1)).toMatchObject({
      outcome: null,
      score: -50,
      state: { animals: { chicken: 2 } },
    });
    expect(answers.at(-1).state).not.toHaveProperty('seed');
  });

  test.each(RULES)(
    'in %s every move that is listed is legal',
    { tags: ['slow'] },
    async (rules) => {
      const lines = ['buy chicken', 'next 3'];
      const game = GameManager.start({ ...SETUP, rules });
      const { moves } = (await byProgram(game, () => lines.shift())).at(-1);
      const state = game.farm.toState();
      const program = farmByProgram(new Terminal(TEXTS.en), game, {});
      expect(moves.length).toBeGreaterThan(5);
      for (const move of moves) {
        game.load(state);
        expect([move, (await program.answer(move)).ok]).toEqual([move, true]);
      }
    },
  );

  test('a farm that has failed is lost, and one that cannot pay is advised what to give up', async () => {
    expect(await byProgram(classic({ money: 0 }), () => undefined)).toMatchObject([
      { outcome: 'lost', moves: [] },
    ]);
    const game = GameManager.start(SETUP);
    const program = farmByProgram(new Terminal(TEXTS.en), game, {});
    await program.answer('place tulip c1-e1');
    game.load({ ...game.farm.toState(), money: 0 });
    expect(program.position().moves).not.toContain('next 1');
    for (const line of (await program.answer('advise')).value.advice) {
      expect([line, (await program.answer(line)).refusal?.code]).not.toEqual([
        line,
        'farm.cannotPayDay',
      ]);
    }
  });

  test('following the advice finishes Homestead’s year at par', { tags: ['slow'] }, async () => {
    const game = GameManager.start(SETUP);
    const program = farmByProgram(new Terminal(TEXTS.en), game, {});
    while (!game.farm.firstYear) {
      for (const line of (await program.answer('advise')).value.advice)
        expect((await program.answer(line)).ok).toBe(true);
    }
    const score = profitAt(SETUP, Math.round(par(SETUP).at(-1) * 100)) / 100;
    expect(program.position()).toMatchObject({ outcome: 'done', score });
  });
});

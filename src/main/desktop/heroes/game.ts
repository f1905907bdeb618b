import { arrange, editHero } from '#engines/heroes/hero';
import { checkRules } from '#engines/heroes/houseRules';
import { drawName } from '#engines/heroes/names';
import { EMPTY_ROSTER, RosterEditor } from '#engines/heroes/rosterEditor';
import { buy, swap } from '#engines/heroes/scores';
import { heroesView, rosterView } from '#engines/heroes/views';
import { heroesFormat } from '#files/heroes/format';
import type { heroesCalls } from '#shared/heroes/contract';
import { nameIn } from '#shared/heroes/hero';
import { ok, type Result } from '#shared/result';
import { freshSeed, seedOrFresh } from '#shared/seed';
import { resumeDocument } from '../document';
import type { DesktopGame } from '../desktopGame';
import { publish } from '../messages';
import { copyAsText, exportPdf, exportWritten } from './exporting';

export async function startHeroes(): Promise<DesktopGame<typeof heroesCalls>> {
  let editor: RosterEditor;

  const document = await resumeDocument({
    format: heroesFormat,
    fresh: () => EMPTY_ROSTER,
    summarize: ({ heroes }, t) => {
      const newest = heroes.at(-1);
      return t.heroes.roster.summary(heroes.length, newest && nameIn(t.language, newest.name));
    },
    onReplaced: takeUpDocument,
  });

  function takeUpDocument(): void {
    editor = new RosterEditor(document.value);
    publish('heroes.roster', rosterView(editor.roster));
    publish('heroes', heroesView(editor));
  }

  /** Keeps and shows whatever the editor has just done. */
  function done(result: Result): Result {
    if (!result.ok) return result;
    if (editor.roster !== document.value) {
      document.changed(editor.roster);
      publish('heroes.roster', rosterView(editor.roster));
    }
    publish('heroes', heroesView(editor));
    return result;
  }

  function withSeed(typed: string | undefined, act: (seed: string) => Result): Result {
    const seed = seedOrFresh(typed);
    return seed.ok ? done(act(seed.value)) : seed;
  }

  const change: RosterEditor['change'] = (edit) => done(editor.change(edit));

  takeUpDocument();
  return {
    files: document,
    handlers: {
      'heroes.new': () => document.startAnew(EMPTY_ROSTER),
      'heroes.roll': (order) => withSeed(order.seed, (seed) => editor.roll({ ...order, seed })),
      'heroes.select': (index) => done(editor.select(index)),
      'heroes.delete': () => done(editor.delete()),
      'heroes.undo': () => done(editor.undo()),

      'heroes.reroll': () => done(editor.reroll(freshSeed())),
      'heroes.swap': (pair) => change((hero) => ok({ ...hero, roll: swap(hero.roll, ...pair) })),
      'heroes.arrange': () => change(arrange),
      'heroes.buy': ({ ability, score }) =>
        change((hero) => {
          const roll = buy(hero.roll, ability, score);
          return roll.ok ? ok({ ...hero, roll: roll.value }) : roll;
        }),
      'heroes.edit': (edit) => change((hero) => editHero(hero, edit)),
      'heroes.drawName': () =>
        change((hero) => ok({ ...hero, name: drawName(freshSeed(), hero.race) })),

      'heroes.passChance': ({ method, rules }) => checkRules(method, rules),
      'heroes.setHouseRules': ({ method, rules }) => done(editor.setHouseRules(method, rules)),

      'heroes.rollParty': (order) =>
        withSeed(order.seed, (seed) => editor.rollParty({ ...order, seed })),
      'heroes.enlist': ({ index, party }) => done(editor.enlist(index, party)),
      'heroes.disband': () => done(editor.disband()),

      'heroes.exportPdf': ({ scope, paper }) => exportPdf(editor.heroesIn(scope), paper),
      'heroes.export': ({ scope, extension }) => exportWritten(editor.heroesIn(scope), extension),
      'heroes.copy': (scope) => copyAsText(editor.heroesIn(scope)),
    },
  };
}

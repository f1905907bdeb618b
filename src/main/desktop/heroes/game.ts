import {
  arrange,
  buyScore,
  checkRules,
  editCharacter,
  editHero,
  EMPTY_ROSTER,
  giveAnotherName,
  heroesView,
  playView,
  levelUp,
  optionsOf,
  preparableSpells,
  previewLevelUp,
  restyle,
  RosterEditor,
  rosterView,
  swapScores,
} from '#engines/heroes/index';
import { heroesFormat } from '#files/heroes/format';
import type { CompleteHero } from '#shared/heroes/character/complete';
import { heroesCalls, heroesForms } from '#shared/heroes/contract';
import { nameIn, type HeroId } from '#shared/heroes/hero';
import { ok, type Result } from '#shared/result';
import { freshSeed, seedOrFresh } from '#shared/seed';
import { resumeDocument } from '../document';
import type { DesktopGame } from '../desktopGame';
import { publish } from '../messages';
import { copyAsText, exportPdf, exportWritten, print } from './exporting';

export async function startHeroes(): Promise<DesktopGame<typeof heroesCalls>> {
  let editor: RosterEditor;
  /** Where the player has scrolled the roster to, since another row was last selected. */
  let scrolled: { middleRow: number; selected: number } | undefined;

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
    scrolled = undefined;
    show();
  }

  function show(): void {
    if (scrolled?.selected !== editor.selected) scrolled = undefined;
    publish('heroes.roster', rosterView(editor, scrolled?.middleRow));
    publish('heroes', heroesView(editor));
    publish('heroes.play', playView(editor.roster.heroes, editor.roster.heroes[editor.selected]));
  }

  function scroll(middleRow: number): Result {
    scrolled = { middleRow, selected: editor.selected };
    publish('heroes.roster', rosterView(editor, middleRow));
    return ok();
  }

  /** Keeps and shows whatever the editor has just done. */
  function done(result: Result): Result {
    if (!result.ok) return result;
    if (editor.roster !== document.value) document.changed(editor.roster);
    show();
    return result;
  }

  function withSeed(typed: string | undefined, act: (seed: string) => Result): Result {
    const seed = seedOrFresh(typed);
    return seed.ok ? done(act(seed.value)) : seed;
  }

  const change: RosterEditor['change'] = (id, edit) => done(editor.change(id, edit));
  const changeCharacter: RosterEditor['changeCharacter'] = (id, edit) =>
    done(editor.changeCharacter(id, edit));

  function ask<T>(id: HeroId, answer: (hero: CompleteHero) => Result<T>): Result<T> {
    const hero = editor.character(id);
    return hero.ok ? answer(hero.value) : hero;
  }

  takeUpDocument();
  return {
    files: document,
    adopt: (heroes) => done(editor.add(...heroes)),
    forms: heroesForms,
    calls: heroesCalls,
    handlers: {
      'heroes.new': () => document.startAnew(EMPTY_ROSTER),
      'heroes.roll': (order) => withSeed(order.seed, (seed) => editor.roll({ ...order, seed })),
      'heroes.select': (id) => done(editor.select(id)),
      'heroes.moveSelection': ({ rows }) => done(editor.moveSelection(rows)),
      'heroes.scroll': ({ middleRow }) => scroll(middleRow),
      'heroes.delete': (id) => done(editor.delete(id)),
      'heroes.undo': () => done(editor.undo()),

      'heroes.reroll': (id) => done(editor.reroll(id, freshSeed())),
      'heroes.swap': ({ id, one, other }) => change(id, (hero) => swapScores(hero, one, other)),
      'heroes.arrange': (id) => change(id, arrange),
      'heroes.buy': ({ id, ability, step }) => change(id, (hero) => buyScore(hero, ability, step)),
      'heroes.edit': ({ id, ...edit }) => change(id, (hero) => editHero(hero, edit)),
      'heroes.drawName': (id) => change(id, (hero) => giveAnotherName(hero, freshSeed())),
      'heroes.restyle': ({ id, look }) => change(id, (hero) => restyle(hero, look)),

      'heroes.make': (order) => withSeed(order.seed, (seed) => editor.make({ ...order, seed })),
      'heroes.complete': ({ id, level }) => done(editor.complete(id, level)),
      'heroes.editCharacter': ({ id, edit }) =>
        changeCharacter(id, (hero) => editCharacter(hero, edit)),
      'heroes.options': ({ id, level, key }) => ask(id, (hero) => optionsOf(hero, level, key)),
      'heroes.preparable': (id) => ask(id, (hero) => ok(preparableSpells(hero))),
      'heroes.previewLevelUp': ({ id, picks }) => ask(id, (hero) => previewLevelUp(hero, picks)),
      'heroes.levelUp': ({ id, picks }) => changeCharacter(id, (hero) => levelUp(hero, picks)),

      'heroes.passChance': ({ method, rules }) => checkRules(method, rules),
      'heroes.setHouseRules': ({ method, rules }) => done(editor.setHouseRules(method, rules)),

      'heroes.rollParty': (order) =>
        withSeed(order.seed, (seed) => editor.rollParty({ ...order, seed })),
      'heroes.enlist': ({ id, party }) => done(editor.enlist(id, party)),
      'heroes.disband': () => done(editor.disband()),

      'heroes.play': ({ ids, action }) => done(editor.play(ids, action, freshSeed())),

      'heroes.exportPdf': ({ scope, paper, printout }) =>
        exportPdf(editor.heroesIn(scope), paper, printout),
      'heroes.print': (scope) => print(editor.heroesIn(scope)),
      'heroes.export': ({ scope, extension }) =>
        exportWritten({ ...editor.roster, heroes: editor.heroesIn(scope) }, extension),
      'heroes.copy': (scope) => copyAsText(editor.heroesIn(scope)),
    },
  };
}

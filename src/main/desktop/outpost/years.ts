import {
  adviceFor,
  copyOfHero,
  isUnlocked,
  newlyUnlocked,
  NO_RUNS,
  playLine,
  runOf,
  startYear,
  takeBack,
  withMatch,
  withRun,
  yearView,
  type Year,
} from '#engines/outpost/index';
import type { Document } from '#files/document';
import { safeFileName } from '#files/fileName';
import { runRecords } from '#files/outpost/runs';
import { yearFormat } from '#files/outpost/yearFormat';
import type { Handlers } from '#shared/call';
import { chronicleText } from '#shared/outpost/texts/year/narrator';
import type { ShownYear, yearCalls } from '#shared/outpost/year/contract';
import { lineOfMove } from '#shared/outpost/year/moves';
import { ok, refuse, type Result } from '#shared/result';
import { freshSeed, seedOrFresh } from '#shared/seed';
import { exportFile } from '../dialogs';
import { resumeDocument } from '../document';
import { texts } from '../language';
import { publish } from '../messages';
import { notify, report, reportSetAside } from '../notices';
import type { Roster } from './roster';
import type { RaidTable } from './table';

interface Years {
  document: Document<Year>;
  handlers: Omit<Handlers<typeof yearCalls>, 'outpost.mode'>;
}

/** @param comeForward is called when New, Open or Restore has put another year in place */
export async function startYears(
  table: RaidTable,
  roster: Roster,
  comeForward: () => void,
): Promise<Years> {
  const records = runRecords();
  let runs = NO_RUNS;
  let serial = 0;
  let marks: Pick<ShownYear, 'isBlank' | 'areSurvivorsKept' | 'unlocked'> = {
    isBlank: false,
    areSurvivorsKept: false,
  };

  const document = await resumeDocument<Year>({
    format: yearFormat,
    fresh() {
      marks.isBlank = true;
      return startYear({ seed: freshSeed(), site: 'valley', difficulty: 1 });
    },
    summarize: ({ day, hope, heroes }, t) => t.outpost.year.story.summary(day, hope, heroes.length),
    onReplaced() {
      marks = { isBlank: false, areSurvivorsKept: false };
      show();
      layTable();
      comeForward();
    },
  });

  function show(hasNews = false): void {
    const year = document.value;
    const view = yearView(hasNews ? year : { ...year, latest: 0 });
    publish('outpost.year', { ...view, ...marks, seed: year.origin.seed, serial: ++serial });
  }

  function layTable(): void {
    const { match } = document.value;
    table.put(match && { match }, (raid) => {
      document.changed(withMatch(document.value, raid.match));
      show();
    });
  }

  async function change(next: Result<Year>): Promise<Result> {
    if (!next.ok) return next;
    const before = document.value;
    marks.isBlank = false;
    document.changed(next.value);
    if (next.value.match !== before.match) layTable();
    if (next.value.ending) await count(next.value);
    show(true);
    return ok();
  }

  async function count(year: Year): Promise<void> {
    const run = runOf(year, Date.now());
    if (!run) return;
    const { value, setAside, written } = await records.update((kept) => withRun(kept, run));
    reportSetAside(setAside);
    report(written);
    if (document.value === year) marks.unlocked = newlyUnlocked(runs.unlocks, value.unlocks);
    publish('outpost.runs', (runs = value));
  }

  const stored = await records.read();
  reportSetAside(stored.setAside);
  publish('outpost.runs', (runs = stored.value));
  show();
  layTable();

  return {
    document,
    handlers: {
      async 'outpost.newYear'({ seed: typed, hero: id, ...wish }) {
        const seed = seedOrFresh(typed);
        if (!seed.ok) return seed;
        const hero =
          id === undefined ? undefined : (await roster.list()).find((one) => one.id === id);
        if (id !== undefined && !hero) return refuse('outpost.noSuchHero', {});
        const leader = hero && { hero: copyOfHero(hero), class: undefined };
        const origin = { ...wish, seed: seed.value, ...leader };
        if (!isUnlocked(origin, runs.unlocks)) return refuse('outpost.locked', {});
        // A finished year that was never given a file has nothing left to play, and is backed up.
        const isSpent = document.value.ending !== undefined && !document.view.name;
        return document.startAnew(startYear(origin), { isSpent });
      },
      'outpost.move': (line) => change(playLine(document.value, line)),
      'outpost.takeBack': () => change(takeBack(document.value)),
      'outpost.advise'() {
        const advice = adviceFor(document.value);
        if (!advice.ok) return advice;
        return ok(advice.value.map((counsel) => ({ ...counsel, line: lineOfMove(counsel.move) })));
      },
      async 'outpost.saveChronicle'() {
        const [t, year] = [texts(), document.value];
        const { saveChronicle: title, fileName } = t.outpost.year.story;
        const name = `${fileName} ${safeFileName(year.origin.seed)}`;
        const saved = await exportFile({ title, name, extensions: ['txt'] }, () =>
          ok(chronicleText(t, yearView(year), year.origin.seed)),
        );
        return saved.ok ? ok() : saved;
      },
      async 'outpost.keepSurvivors'() {
        const { ending, heroes } = document.value;
        if (!ending) return refuse('outpost.yearUnfinished', {});
        if (marks.areSurvivorsKept || heroes.length === 0) return refuse('outpost.noSurvivors', {});
        // Marked first, or a double click would add them twice.
        const own = Object.assign(marks, { areSurvivorsKept: true });
        const added = await roster.add(heroes.map(({ hero }) => hero));
        own.areSurvivorsKept = added.ok;
        if (added.ok) notify(texts().outpost.year.story.kept(heroes.length));
        show();
        return added;
      },
    },
  };
}

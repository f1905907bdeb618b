import { decodeFile } from '#files/format';
import { raidFormat } from '#files/outpost/raidFormat';
import { holdsRaid } from '#files/outpost/yearFormat';
import { outpostCalls, outpostForms } from '#shared/outpost/contract';
import type { Mode } from '#shared/outpost/year/contract';
import { ok } from '#shared/result';
import type { DesktopGame } from '../desktopGame';
import { setInSight } from '../document';
import { publish } from '../messages';
import type { Roster } from './roster';
import { Skirmishes } from './skirmishes';
import { searchRoster, Squad } from './squad';
import { fightHandlers, RaidTable } from './table';
import { startYears } from './years';

export async function startOutpost(roster: Roster): Promise<DesktopGame<typeof outpostCalls>> {
  const tables = { year: new RaidTable(), raids: new RaidTable() };
  let mode: Mode | undefined;
  const inFront = (): RaidTable => tables[mode ?? 'year'];

  // Rolled when first wanted, which a player of the year may never do.
  let picked: Squad | undefined;
  const squad = (): Squad => (picked ??= new Squad(roster));
  publish('outpost.squad', []);
  publish('outpost.roster', { heroes: [], more: 0 });

  function switchTo(wanted: Mode): void {
    if (wanted === mode) return;
    if (wanted === 'raids') squad();
    inFront().setInFront(false);
    publish('outpost.mode', (mode = wanted));
    inFront().setInFront(true);
    setInSight('outpost', wanted === 'year');
  }

  const skirmishes = new Skirmishes(tables.raids, () => switchTo('raids'));
  const [years] = await Promise.all([
    startYears(tables.year, roster, () => switchTo('year')),
    skirmishes.recover(),
  ]);
  switchTo(tables.raids.shown ? 'raids' : 'year');

  return {
    forms: outpostForms,
    calls: outpostCalls,
    handlers: {
      ...fightHandlers(inFront),
      ...years.handlers,
      'outpost.mode': (wanted) => ok(switchTo(wanted)),
      'outpost.searchRoster': (query) => searchRoster(roster, query),
      'outpost.enlist': (id) => squad().enlist(id),
      'outpost.dismiss': (id) => squad().dismiss(id),
      'outpost.rollSquad': (wish) => squad().roll(wish),
      'outpost.startSkirmish': (order) => skirmishes.start(squad().defenders, order),
      'outpost.startSetRaid': (id) => skirmishes.startSet(id),
      'outpost.retry': () => skirmishes.retry(),
      'outpost.leaveRaid': () => skirmishes.leave(),
      'outpost.listRecent': () => skirmishes.listRecent(),
      'outpost.openRecent': (name) => skirmishes.openRecent(name),
    },
    files: {
      open: (file) =>
        holdsRaid(file.json)
          ? skirmishes.open(decodeFile(raidFormat, file))
          : years.document.open(file),
      save: () => (mode === 'year' ? years.document.save() : tables.raids.saveLog()),
      saveAs: () => (mode === 'year' ? years.document.saveAs() : tables.raids.saveLog()),
    },
    autosave: skirmishes.autosave,
  };
}

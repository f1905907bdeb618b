import { decodeFile } from '#files/format';
import { raidFormat } from '#files/outpost/raidFormat';
import type { outpostCalls } from '#shared/outpost/contract';
import type { DesktopGame } from '../desktopGame';
import { Skirmishes } from './skirmishes';
import { Squad, type RosterSource } from './squad';
import { RaidTable } from './table';

export async function startOutpost(
  roster: RosterSource,
): Promise<DesktopGame<typeof outpostCalls>> {
  const table = new RaidTable();
  const squad = new Squad(roster);
  const skirmishes = new Skirmishes(table);
  await skirmishes.recover();

  return {
    handlers: {
      ...table.handlers,
      'outpost.searchRoster': (query) => squad.search(query),
      'outpost.enlist': (id) => squad.enlist(id),
      'outpost.dismiss': (id) => squad.dismiss(id),
      'outpost.rollSquad': (wish) => squad.roll(wish),
      'outpost.startSkirmish': (order) => skirmishes.start(squad.defenders, order),
      'outpost.startSetRaid': (id) => skirmishes.startSet(id),
      'outpost.retry': () => skirmishes.retry(),
      'outpost.leaveRaid': () => skirmishes.leave(),
      'outpost.listRecent': () => skirmishes.listRecent(),
      'outpost.openRecent': (name) => skirmishes.openRecent(name),
    },
    files: {
      open: (file) => skirmishes.open(decodeFile(raidFormat, file)),
      save: () => table.saveLog(),
      saveAs: () => table.saveLog(),
    },
    autosave: skirmishes.autosave,
  };
}

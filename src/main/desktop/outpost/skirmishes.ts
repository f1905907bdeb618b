import * as z from 'zod';
import {
  outcomeOf,
  rewind,
  setRaidSetup,
  skirmishSetup,
  startRaid,
  take,
} from '#engines/outpost/index';
import { Autosave } from '#files/autosave';
import { mapOf } from '#files/fields';
import { openFile } from '#files/format';
import { raidFormat, type SavedRaid } from '#files/outpost/raidFormat';
import { keepRaidLog, raidLogPath, recentRaids } from '#files/outpost/raidLogs';
import { Records } from '#files/records';
import type { RaidRecords, SkirmishOrder } from '#shared/outpost/raid/contract';
import { SET_RAID_IDS, type SetRaidId } from '#shared/outpost/raid/setRaids';
import type { Defender } from '#shared/outpost/raid/setup';
import { CANCELLED, ok, refuse, type Result } from '#shared/result';
import { seedOrFresh } from '#shared/seed';
import { ask } from '../dialogs';
import { texts } from '../language';
import { publish } from '../messages';
import { report, reportAutosave, reportSetAside } from '../notices';
import type { RaidTable } from './table';

const RECENT_SHOWN = 30;

/** The raids outside a year. One is autosaved until its log and its stars are on disk. */
export class Skirmishes {
  readonly autosave = new Autosave(
    raidFormat,
    (trouble) => reportAutosave('outpost', trouble),
    'raid',
  );
  readonly #records = new Records<RaidRecords>(
    'outpost-raids',
    mapOf(z.enum(SET_RAID_IDS), z.int().min(1).max(3), SET_RAID_IDS.length),
    {},
  );
  readonly #table: RaidTable;
  readonly #comeForward: () => void;

  constructor(table: RaidTable, comeForward: () => void) {
    this.#table = table;
    this.#comeForward = comeForward;
  }

  async recover(): Promise<void> {
    const [records, { snapshot, setAside }] = await Promise.all([
      this.#records.read(),
      this.autosave.recover(),
    ]);
    reportSetAside(records.setAside);
    reportSetAside(setAside);
    publish('outpost.records', records.value);
    publish('outpost.recent', []);
    this.#table.put(snapshot?.value, (raid) => this.#keep(raid));
    if (snapshot?.value.match.raid.ending) await this.#keep(snapshot.value);
  }

  async start(squad: Defender[], order: SkirmishOrder): Promise<Result> {
    const seed = seedOrFresh(order.seed);
    if (!seed.ok) return seed;
    if (squad.length === 0) return refuse('outpost.squadEmpty', {});
    return this.#replace({
      match: startRaid(skirmishSetup(squad, { ...order, seed: seed.value })),
    });
  }

  /** Its squad stands where the raid puts it. */
  startSet(setRaid: SetRaidId): Promise<Result> {
    return this.#replace({
      match: take(startRaid(setRaidSetup(setRaid)), { kind: 'end' }),
      setRaid,
    });
  }

  async retry(): Promise<Result> {
    const { shown } = this.#table;
    if (!shown) return refuse('outpost.noRaid', {});
    return shown.setRaid
      ? this.startSet(shown.setRaid)
      : this.#replace({ match: rewind(shown.match, 0) });
  }

  leave(): Promise<Result> {
    return this.#replace(undefined);
  }

  /** An unfinished raid goes on. A file may have been edited, so it earns no record. */
  async open(raid: Result<SavedRaid>): Promise<Result> {
    if (!raid.ok) return raid;
    const { match } = raid.value;
    return this.#replace(match.raid.ending ? raid.value : { match });
  }

  async listRecent(): Promise<Result> {
    publish('outpost.recent', (await recentRaids()).slice(0, RECENT_SHOWN));
    return ok();
  }

  /** Only a name from the list is opened, so the window cannot point anywhere else. */
  async openRecent(name: string): Promise<Result> {
    const isListed = (await recentRaids()).some((raid) => raid.name === name);
    if (isListed) return this.open(await openFile(raidFormat, raidLogPath(name)));
    return refuse('file.cannotRead', { fault: 'missing', reason: 'ENOENT' });
  }

  async #replace(raid: SavedRaid | undefined): Promise<Result> {
    if (!(await this.#mayAbandon())) return CANCELLED;
    this.#table.put(raid, (changed) => this.#keep(changed));
    this.#comeForward();
    await (raid && !raid.match.raid.ending ? this.#keep(raid) : this.autosave.clear());
    return ok();
  }

  async #mayAbandon(): Promise<boolean> {
    const match = this.#table.shown?.match;
    if (!match || match.raid.ending || match.steps.length <= 1) return true;
    const { question, detail, button } = texts().outpost.raid.log.abandon;
    return (await ask({ message: question, detail }, { yes: button })) === 'yes';
  }

  async #keep(raid: SavedRaid): Promise<void> {
    this.autosave.keep({ value: raid, origin: { unsaved: true } });
    const outcome = outcomeOf(raid.match);
    if (!outcome) return;
    const counted = await this.#count(raid, outcome.stars);
    const logged = await keepRaidLog(raid, texts());
    report(counted.ok ? logged : counted);
    await this.listRecent();
    // Another raid may have taken the autosave meanwhile.
    if (counted.ok && logged.ok && this.#table.shown === raid) await this.autosave.clear();
  }

  async #count({ setRaid, isHelped }: SavedRaid, stars: number): Promise<Result> {
    if (!setRaid || isHelped || stars === 0) return ok();
    const { value, setAside, written } = await this.#records.update((best) => ({
      ...best,
      [setRaid]: Math.max(stars, best[setRaid] ?? 0),
    }));
    if (setAside?.keptAs) reportSetAside(setAside);
    if (written.ok) publish('outpost.records', value);
    return written;
  }
}

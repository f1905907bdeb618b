import { fightOut, hintFor, play, raidView, rewind, undo } from '#engines/outpost/index';
import type { Match } from '#engines/outpost/index';
import { safeFileName } from '#files/fileName';
import { toFileText } from '#files/format';
import { raidFormat, type SavedRaid } from '#files/outpost/raidFormat';
import { raidLogText } from '#files/outpost/raidLogs';
import type { Handlers } from '#shared/call';
import { at } from '#shared/lists';
import type { fightCalls } from '#shared/outpost/raid/contract';
import { ok, refuse, type Result } from '#shared/result';
import { exportFile } from '../dialogs';
import { texts } from '../language';
import { publish } from '../messages';

let serial = 0;

/** A raid at play. Whoever puts one on a table hears of each change, and keeps it. */
export class RaidTable {
  #shown: SavedRaid | undefined;
  #onChange: ((raid: SavedRaid) => Promise<void> | void) | undefined;
  /** The year has a table and so have the single raids, and the window shows one of the two. */
  #isInFront = false;
  /** How many steps the window has been shown. */
  #position = 0;

  get shown(): SavedRaid | undefined {
    return this.#shown;
  }

  put(raid: SavedRaid | undefined, onChange?: (raid: SavedRaid) => Promise<void> | void): void {
    this.#shown = raid;
    this.#onChange = onChange;
    this.#publish(raid && { ...raid.match, latest: 0 });
  }

  setInFront(isInFront: boolean): void {
    this.#isInFront = isInFront;
    this.put(this.#shown, this.#onChange);
  }

  async saveLog(): Promise<Result> {
    const raid = this.#shown;
    if (!raid) return refuse('outpost.noRaid', {});
    const t = texts();
    const { saveLog, fileName } = t.outpost.raid.log;
    const name = `${fileName} ${safeFileName(raid.match.setup.seed)}`;
    const saved = await exportFile(
      { title: saveLog, name, extensions: ['outpost', 'txt'] },
      (extension) =>
        extension === 'txt' ? ok(raidLogText(raid.match, t)) : toFileText(raidFormat, raid),
    );
    return saved.ok ? ok() : saved;
  }

  whileFighting<T>(act: (match: Match) => Result<T>): Result<T> {
    const match = this.#shown?.match;
    if (!match) return refuse('outpost.noRaid', {});
    return match.raid.ending ? refuse('outpost.raidOver', {}) : act(match);
  }

  async change(act: (match: Match) => Result<Match>, marks?: { isHelped: true }): Promise<Result> {
    const next = this.whileFighting(act);
    if (!next.ok) return next;
    this.#shown = { ...this.#shown, ...marks, match: next.value };
    this.#publish(next.value);
    await this.#onChange?.(this.#shown);
    return ok();
  }

  seek(position: number): Result {
    const match = this.#shown?.match;
    if (!match) return refuse('outpost.noRaid', {});
    if (!match.raid.ending) return refuse('outpost.raidUnfinished', {});
    const then = rewind(match, position);
    this.#publish(position === this.#position + 1 ? then : { ...then, latest: 0 });
    return ok();
  }

  #publish(match: Match | undefined): void {
    if (!this.#isInFront) return;
    if (!match || !this.#shown) return publish('outpost.raid', null);
    const { match: whole, setRaid, isHelped = false } = this.#shown;
    this.#position = match.steps.length;
    const replay = whole.raid.ending && { position: this.#position, length: whole.steps.length };
    publish('outpost.raid', {
      ...raidView(match),
      ...(replay && { replay, options: [], canUndo: false }),
      setRaid,
      isHelped,
      serial: ++serial,
    });
  }
}

/** The calls that play whichever table is in front. */
export function fightHandlers(table: () => RaidTable): Handlers<typeof fightCalls> {
  return {
    'outpost.order': (order) => table().change((match) => play(match, order)),
    'outpost.endRound': () => table().change((match) => play(match, { kind: 'end' })),
    'outpost.retreat': () => table().change((match) => play(match, { kind: 'retreat' })),
    'outpost.undo': () => table().change(undo),
    'outpost.hint': () => table().whileFighting((match) => ok(hintFor(match))),
    'outpost.fightForMe': (span) =>
      table().change(
        (match) =>
          span === 'step'
            ? play(match, at(hintFor(match).steps, 0))
            : ok({ ...fightOut(match), latest: 0 }),
        { isHelped: true },
      ),
    'outpost.seek': (position) => table().seek(position),
    'outpost.saveLog': () => table().saveLog(),
  };
}

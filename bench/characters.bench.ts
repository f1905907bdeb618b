import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  charactersOf,
  heroesView,
  editCharacter,
  rollsOf,
  RosterEditor,
  rosterView,
} from '#engines/heroes/index';
import { MAX_FILE_MEGABYTES } from '#files/disk';
import { decodeFile, readSavedFile, remarksOn, toFileText } from '#files/format';
import { heroesFormat } from '#files/heroes/format';
import { MAX_LEVEL } from '#shared/heroes/character/limits';
import { MAX_ROSTER_SIZE } from '#shared/heroes/limits';
import { at } from '#shared/lists';
import type { Result } from '#shared/result';
import { medianMs, report } from './report';

function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.refusal.code);
  return result.value;
}

const rolls = rollsOf('bench', '4d6');
const thrown = Array.from({ length: MAX_ROSTER_SIZE }, () => rolls.next().value);
const start = performance.now();
// Of all characters, these have the most picks and spells.
const heroes = [...charactersOf(thrown, { level: MAX_LEVEL, race: 'high-elf', class: 'wizard' })];
report('The quick build of a level-20 wizard', (performance.now() - start) / heroes.length, 'ms');

const folder = mkdtempSync(join(tmpdir(), 'triptych-bench-'));
const path = join(folder, 'wizards.heroes');
writeFileSync(path, must(toFileText(heroesFormat, { heroes, houseRules: {} })));
report('A save of 2,000 of them', statSync(path).size / 2 ** 20, 'MB', {
  atMost: MAX_FILE_MEGABYTES,
});

async function open(): Promise<unknown> {
  const file = must(await readSavedFile(path));
  const editor = new RosterEditor(must(decodeFile(heroesFormat, file)));
  return [remarksOn(heroesFormat, file), heroesView(editor), rosterView(editor)];
}
report('Opening it, from the disk to the views', await medianMs(open, 5), 'ms', { atMost: 2000 });
rmSync(folder, { recursive: true });

/** A change of level is the dearest edit. The views are copied, as they are on their way out. */
function editMs(size: number): Promise<number> {
  const editor = new RosterEditor({ heroes: heroes.slice(0, size), houseRules: {} });
  let level = MAX_LEVEL;
  return medianMs(() => {
    level = level === MAX_LEVEL ? MAX_LEVEL - 1 : MAX_LEVEL;
    must(
      editor.changeCharacter(at(heroes, 0).id, (hero) =>
        editCharacter(hero, { kind: 'level', level }),
      ),
    );
    return structuredClone([heroesView(editor), rosterView(editor)]);
  }, 200);
}
const [inSmall, inLarge] = [await editMs(100), await editMs(MAX_ROSTER_SIZE)];
report('A new level and its views, in a roster of 100', inSmall, 'ms');
report('The same in a roster of 2,000, against that', inLarge / inSmall, 'times', { atMost: 1.25 });

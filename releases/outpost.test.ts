// The outpost's tables grow here as a later release's would, with the new rows put first.
import { expect, test, vi } from 'vitest';

const first = (rows, id, like) => ({ [id]: rows[like], ...rows });

/** All that these seeds draw: the company, the guests, the relics and the raiders. */
async function draws() {
  vi.resetModules();
  const { startYear } = await import('#engines/outpost/index');
  const { enemyOf } = await import('#engines/outpost/year/scouts');
  return Array.from({ length: 20 }, (_, seed) => {
    const year = startYear({ seed: `${seed}`, site: 'valley', difficulty: 1 });
    return [year, [6, 24, 48].map((day) => enemyOf({ ...year, day }))];
  });
}

test('a new relic, raider, chief, race and class change no seed’s year', async () => {
  const before = await draws();
  vi.doMock('#shared/outpost/year/relics', async (original) => {
    const RELICS = first((await original()).RELICS, 'lute', 'fiddle');
    return { RELICS, RELIC_IDS: Object.keys(RELICS) };
  });
  vi.doMock('#shared/outpost/raid/raiders', async (original) => {
    const old = await original();
    const RAIDERS = first(first(old.RAIDERS, 'troll', 'goblin'), 'khan', 'warlord');
    return { ...old, RAIDERS, RAIDER_IDS: Object.keys(RAIDERS), CHIEFS: ['khan', ...old.CHIEFS] };
  });
  vi.doMock('#shared/heroes/races', async (original) => {
    const old = await original();
    const RACES = first(old.RACES, 'giant', 'human');
    return { ...old, RACES, RACE_IDS: Object.keys(RACES) };
  });
  vi.doMock('#shared/heroes/classes', async (original) => {
    const old = await original();
    const CLASSES = first(old.CLASSES, 'artificer', 'wizard');
    return { ...old, CLASSES, CLASS_IDS: Object.keys(CLASSES) };
  });
  vi.doMock('#shared/heroes/srd/features', async (original) => {
    const old = await original();
    return { ...old, CLASS_RULES: first(old.CLASS_RULES, 'artificer', 'wizard') };
  });
  expect(await draws()).toEqual(before);
});

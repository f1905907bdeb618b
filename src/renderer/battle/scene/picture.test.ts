import { expect, test } from 'vitest';
import { conditionsOf, playBattle, Replay } from '#engines/battle/index';
import { setupOf } from '#shared/battle/figures';
import { TEXTS } from '#shared/texts/index';
import { Clock } from '../../art/stage/clock';
import { Blocking } from './blocking';
import { spritesOf } from './picture';
import { Script } from './script';
import { wordsOf } from './words';

const LAND = { width: 1180, height: 680, horizon: 250, variant: 1 };

const isOn = (a, b) =>
  a !== b && Math.abs(a.x - b.x) < 60 * a.size && Math.abs(a.y - b.y) < 60 * a.size;

const warriors = (race, count) => ({
  [`${race}.mage.count`]: 0,
  [`${race}.archer.count`]: 0,
  [`${race}.warrior.count`]: count,
});

function staged(light, dark, edits = {}, seed = '18') {
  const log = playBattle(setupOf({ light, dark }, edits), seed);
  return { ...log, conditions: conditionsOf(log) };
}

function sceneOf(battle, awaited = undefined) {
  const script = new Script(battle, awaited);
  const blocking = new Blocking(battle, script, LAND);
  const words = wordsOf(TEXTS.en, battle.setup);
  const pictureAt = (time) =>
    spritesOf(blocking, words, { time, life: 0 }).map(({ drawing, ...rest }) => ({
      key: drawing.key,
      ...rest,
    }));
  const wordsAt = (time) =>
    pictureAt(time).flatMap(({ key }) => /^lettering:([^,]*)/.exec(key)?.[1] ?? []);
  return { script, blocking, pictureAt, wordsAt };
}

test(
  'the picture after seeking to any move equals the picture after playing to it',
  { tags: ['slow'] },
  () => {
    for (const battle of [staged('elves', 'undead'), staged('humans', 'orcs')]) {
      const [played, sought] = [sceneOf(battle), sceneOf(battle)];
      const clock = new Clock();
      const pictures = battle.moves.map((_, index) => {
        clock.goal = played.script.restAt(index + 1);
        for (; clock.time < clock.goal; clock.pass(0.37)) played.pictureAt(clock.time);
        return played.pictureAt(clock.time);
      });
      for (let position = battle.moves.length; position > 0; position--) {
        expect(sought.pictureAt(sought.script.restAt(position))).toEqual(pictures[position - 1]);
      }
    }
  },
);

test('after each move, every figure is as the engine has it', () => {
  const battle = staged('elves', 'undead');
  const { script, blocking } = sceneOf(battle);
  const replay = new Replay(battle.setup);
  for (let position = 0; position <= battle.moves.length; position++) {
    replay.seek(battle.moves, position);
    const shown = [...blocking.stancesAt(script.endOf(position), 0).values()];
    expect(
      shown.map(({ unit, pose, light }) => [unit.hp, unit.diseased, light === 1, pose === 'fall']),
    ).toEqual(
      replay.units.map(({ hp, diseased, privileged }) => [hp, diseased, privileged, hp === 0]),
    );
  }
});

test('a blow shows nothing of its damage until it lands, and its number outlasts it', () => {
  const { script, blocking, wordsAt } = sceneOf(staged('humans', 'orcs'));
  const { move, start, end } = script.beats.find((beat) => beat.move?.ability === 'club');
  const hpAt = (time) => blocking.stancesAt(time, 0).get(move.target).unit.hp;
  const midway = (start + end) / 2;
  expect(hpAt(midway) - hpAt(end)).toBe(move.damage);
  expect(wordsAt(end)).toEqual([`−${move.damage}`]);
  expect(wordsAt(end + 0.3)).toContain(`−${move.damage}`);
});

test('a warrior runs up to the target, and is back in line when the move ends', () => {
  const { script, blocking } = sceneOf(staged('humans', 'orcs'));
  const { move, start, end } = script.beats.find((beat) => beat.move?.factors.join() === '18');
  const spotOf = (id, time) => (({ x, y }) => ({ x, y }))(blocking.stancesAt(time, 0).get(id));
  const [actor, target] = [move.actor, move.target].map((id) => spotOf(id, (start + end) / 2));
  expect(Math.hypot(actor.x - target.x, actor.y - target.y)).toBeLessThan(120);
  expect(spotOf(move.actor, end)).toEqual(spotOf(move.actor, start));
});

test('a coin opens every round, and the one that waits for an order is not tossed twice', () => {
  const battle = staged('elves', 'undead');
  const whole = sceneOf(battle);
  const tosses = whole.script.beats.filter(({ kind }) => kind === 'toss');
  expect(tosses).toHaveLength(battle.moves.at(-1).round);

  const { position, first, end } = tosses[2];
  const waiting = sceneOf(
    { ...battle, moves: battle.moves.slice(0, position), winner: undefined },
    first,
  );
  expect(waiting.script.restAt(position)).toBe(end);
  expect(waiting.pictureAt(end)).toEqual(whole.pictureAt(end));
  expect(waiting.wordsAt(end).join()).toContain(
    first === 'light' ? 'Elves go first' : 'Undead go first',
  );
});

test.each([1, 8, 13, 29, 50])(
  '%i a side stand on the field, each in a place of their own',
  (count) => {
    const { blocking } = sceneOf(
      staged('humans', 'orcs', { ...warriors('humans', count), ...warriors('orcs', count) }),
    );
    const stances = [...blocking.stancesAt(0, 0).values()];
    const isOff = ({ x, y, size }) =>
      x < 40 * size ||
      x > LAND.width - 40 * size ||
      y < LAND.horizon ||
      y > LAND.height - 28 * size;
    expect(stances.filter(isOff)).toEqual([]);
    expect(stances.filter((a) => stances.some((b) => isOn(a, b)))).toEqual([]);
  },
);

test('no survivor runs into another on the way to the line', () => {
  const collisions = [];
  for (let seed = 0; seed < 40; seed++) {
    const battle = staged('elves', 'undead', { 'elves.warrior.hp': 100 + 3 * seed }, `${seed}`);
    const { script, blocking } = sceneOf(battle);
    const { start, end } = script.beats.at(-1);
    const livingAt = (time, champion) =>
      [...blocking.stancesAt(time, 0, champion).values()].filter(({ unit }) => unit.hp > 0);
    const champion = livingAt(end)[0].unit.id;
    for (let time = start + 0.05; time < end; time += 0.05) {
      const living = livingAt(time, champion);
      if (living.some((a) => living.some((b) => isOn(a, b)))) collisions.push(`${seed}@${time}`);
    }
  }
  expect(collisions).toEqual([]);
});

/** The living at the very end of a battle that so many warriors win against one. */
function survivorsOf(count, command = undefined) {
  const edits = { ...warriors('humans', 1), ...warriors('orcs', count), 'orcs.warrior.hp': 999 };
  const { script, blocking } = sceneOf({ ...staged('humans', 'orcs', edits), command });
  const stances = blocking.stancesAt(script.length, 0, 'dark-warrior-1');
  return [...stances.values()].filter(({ unit }) => unit.hp > 0);
}

test.each([2, 6, 8, 10])('%i survivors have room to cheer side by side', (count) => {
  const line = survivorsOf(count).sort((a, b) => a.x - b.x);
  expect(line).toHaveLength(count);
  for (const [place, right] of line.slice(1).entries()) {
    expect(right.x - line[place].x).toBeGreaterThan(55 * (right.size + line[place].size));
  }
});

test.each([
  [8, { side: 'light' }],
  [50, { side: 'light' }],
  [20, undefined],
])('%i winners who keep their ranks leave the near edge to the result', (count, command) => {
  const nearest = Math.max(...survivorsOf(count, command).map(({ y, size }) => y + 30 * size));
  expect(nearest).toBeLessThan(0.84 * LAND.height);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { setupOf } from '#shared/battle/figures';
import { LADDER, RUNG_IDS } from '#shared/battle/ladder';
import { campaign, hintFollower, sensiblePlayer } from './bots.testing';
import { Match } from './match';
import { anySeed, squads, stage } from './scene.testing';
import { actUnder } from './standing';

const anyRung = fc.constantFrom(...Object.values(LADDER));
const anyPicks = fc.array(fc.nat(), { minLength: 1, maxLength: 8 });

/** Gives standing orders at random. `since` is the position after the last one's own move. */
function afterOrders({ setup, command }, seed, picks) {
  const match = new Match(setup, seed, command);
  let since;
  for (const pick of picks) {
    const { turn } = match;
    if (!turn) break;
    since = match.log.moves.length + 1;
    match.order({ ...turn.choices[pick % turn.choices.length], stands: true });
  }
  return { match, since };
}

describe('"all strike this one"', () => {
  test('has every unit use its strongest attack on it, and stops when it dies', () => {
    const setup = setupOf({ light: 'elves', dark: 'orcs' }, squads({ elves: [0, 4, 1] }));
    const match = new Match(setup, 's', { side: 'light', opponent: 'random' });
    const strongest = match.turn.choices.find(({ target }) => target === 'dark-warrior-2');
    match.order({ ...strongest, stands: true });
    const own = match.log.moves.filter(({ actor }) => actor.startsWith('light'));
    expect(new Set(own.map(({ ability, target }) => `${ability} ${target}`))).toEqual(
      new Set(['bow dark-warrior-2', 'sword dark-warrior-2']),
    );
    expect([own.at(-1).died, match.turn.mover]).toEqual([true, expect.stringMatching(/^light/)]);
  });

  test('outlasts a caster’s spell', () => {
    const setup = setupOf({ light: 'humans', dark: 'orcs' });
    const match = new Match(setup, '2', { side: 'light', opponent: 'random' });
    match.order({ ability: 'crossbow', target: 'dark-warrior-2', stands: true });
    expect(match.turn.mover).toBe('light-mage-1');
    match.order({ ability: 'buff', target: 'light-warrior-1', stands: true });
    expect(match.units.find(({ id }) => id === 'dark-warrior-2').hp).toBe(0);
  });

  test('is called off by an order for one move', () => {
    const { setup, command } = LADDER.patrol;
    const match = new Match(setup, 's', command);
    while (!match.turn.mover.includes('mage'))
      match.order({ ...hintFollower(match), stands: true });
    const given = match.record.orders.length;
    match.order(match.hint().value);
    expect([match.record.orders.length, match.record.standing]).toEqual([
      given + 1,
      { casters: {} },
    ]);
  });
});

describe('a caster under standing orders', () => {
  const BUFF = { ability: 'buff', target: 'light-warrior-2' };
  const MAGIC = { ability: 'magic', target: 'dark-warrior-1' };
  const kill = ({ unit }, id) => unit(id).squad.wound(unit(id), Infinity);

  function deed({ battle, unit }, told, focus = 'dark-warrior-2') {
    const act = actUnder(
      { focus, casters: { 'light-mage-1': told } },
      battle,
      unit('light-mage-1'),
    );
    return act ? `${act.skill.ability} ${act.target.info.id}` : 'asks';
  }

  test('asks once, and repeats its spell until the spell’s target dies', () => {
    const scene = stage('humans');
    expect([deed(scene), deed(scene, BUFF)]).toEqual(['asks', 'buff light-warrior-2']);
    kill(scene, 'light-warrior-2');
    expect(deed(scene, BUFF)).toBe('asks');
  });

  test('casts on the next best while its own target is still under the spell', () => {
    const scene = stage('humans');
    scene.battle.light.privileged.add(scene.unit('light-warrior-2'));
    expect(deed(scene, BUFF)).toBe('buff light-warrior-1');
  });

  test('told to attack, asks again after the kill only if a spell would be worth more', () => {
    const [elves, humans] = [stage('elves'), stage('humans')];
    expect(deed(humans, MAGIC, 'dark-warrior-1')).toBe('magic dark-warrior-1');
    for (const scene of [elves, humans]) kill(scene, 'dark-warrior-1');
    expect([deed(elves, MAGIC), deed(humans, MAGIC)]).toEqual(['magic dark-warrior-2', 'asks']);
  });

  test('does not ask if it can kill the target, or has no spell to cast', () => {
    expect(deed(stage('humans', 'orcs', { 'orcs.warrior.hp': 4 }))).toBe('magic dark-warrior-2');
    const alone = stage('humans', 'orcs', squads({ humans: [1, 0, 0] }));
    expect(deed(alone)).toBe('magic dark-warrior-2');
  });
});

test('a halt keeps what was seen, asks the next unit, and throws no die again', () => {
  fc.assert(
    fc.property(anyRung, anySeed, anyPicks, fc.nat(), (rung, seed, picks, ahead) => {
      const { match, since } = afterOrders(rung, seed, picks);
      const unhalted = [...match.log.moves];
      const position = since + (ahead % (unhalted.length - since + 1));
      const isOwn = ({ actor, action }) => actor.startsWith(rung.command.side) && action !== 'wait';
      const next = unhalted.findIndex((move, index) => index >= position && isOwn(move));
      expect(match.canHalt(position)).toBe(next >= 0);

      match.halt(position);
      expect(match.log.moves).toEqual(next < 0 ? unhalted : unhalted.slice(0, next));
      expect(match.record.standing).toEqual({ casters: {} });
      if (next < 0) return;
      expect([match.turn.mover, match.log.winner]).toEqual([unhalted[next].actor, undefined]);
      for (const move of unhalted.slice(next).filter(isOwn)) match.order(move);
      expect(match.log.moves).toEqual(unhalted);
    }),
    { numRuns: 60 },
  );
});

test('a battle that was left to the hints cannot be halted', () => {
  const { match, since } = afterOrders(LADDER.patrol, 's', [0]);
  match.finish();
  const before = structuredClone(match.log);
  match.halt(since);
  expect(match.log).toEqual(before);
});

test('orders still stand in a resumed battle', () => {
  fc.assert(
    fc.property(anyRung, anySeed, anyPicks, (rung, seed, picks) => {
      const left = afterOrders(rung, seed, picks).match;
      const resumed = Match.resume(left.record).value;
      for (const match of [left, resumed]) {
        if (match.turn) match.order({ ...hintFollower(match), stands: true });
      }
      expect([resumed.log, resumed.turn]).toEqual([left.log, left.turn]);
    }),
    { numRuns: 30 },
  );
});

test.each(RUNG_IDS)('%s takes at most 25 decisions, and can be won', { tags: ['slow'] }, (rung) => {
  const [hinted, sensible] = [hintFollower, sensiblePlayer].map((player) =>
    campaign(LADDER[rung], player, 300),
  );
  expect(Math.max(hinted.mostDecisions, sensible.mostDecisions)).toBeLessThanOrEqual(25);
  expect(hinted.winRate).toBeGreaterThan(0.15);
});

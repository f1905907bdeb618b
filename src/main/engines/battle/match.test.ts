import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { setupOf } from '#shared/battle/figures';
import { LADDER } from '#shared/battle/ladder';
import { hintFollower } from './bots.testing';
import { Match } from './match';
import { anySeed, anySetup, squads } from './scene.testing';
import { drawRaces } from './seeded';
import { outcomeOf } from './statistics';

const ELVES_V_UNDEAD = setupOf({ light: 'elves', dark: 'undead' });
const LIGHT = { side: 'light', opponent: 'random' };

describe('in command', () => {
  test('the player is asked for each move of their side, and each choice does what it says', () => {
    fc.assert(
      fc.property(
        anySeed,
        fc.constantFrom('light', 'dark'),
        fc.infiniteStream(fc.nat()),
        (seed, side, picks) => {
          const match = new Match(setupOf(drawRaces(seed)), seed, { side, opponent: 'random' });
          let orders = 0;
          for (let turn = match.turn; turn; turn = match.turn, orders++) {
            const { kills, ...choice } = turn.choices[picks.next().value % turn.choices.length];
            const position = match.log.moves.length;
            expect(match.order(choice).ok).toBe(true);
            expect(match.log.moves[position]).toMatchObject({
              ...choice,
              actor: turn.mover,
              died: kills,
            });
          }
          const own = match.log.moves.filter(
            (m) => m.actor.startsWith(side) && m.action !== 'wait',
          );
          expect(own).toHaveLength(orders);
          expect(match.log.winner).toBeDefined();
        },
      ),
      { numRuns: 25 },
    );
  });

  test('a unit with no choice waits without asking', () => {
    const setup = setupOf(
      { light: 'elves', dark: 'orcs' },
      squads({ elves: [0, 0, 1], orcs: [1, 0, 0] }),
    );
    expect(new Match(setup, 's', { side: 'dark', opponent: 'random' }).log.winner).toBe('light');
  });

  test('an illegal order is refused and changes nothing', () => {
    const match = new Match(ELVES_V_UNDEAD, '1', LIGHT);
    const before = structuredClone([match.log, match.turn]);
    for (const order of [
      { ability: 'club', target: 'dark-mage-1' },
      { ability: 'sword', target: 'light-mage-1' },
      { ability: 'sword', target: 'nobody' },
    ]) {
      expect(match.order(order).refusal.code).toBe('battle.illegalOrder');
    }
    expect([match.log, match.turn]).toEqual(before);
  });

  test('"finish for me" is following every hint, and then nothing more is asked', () => {
    const [hinted, finished] = [1, 2].map(() => new Match(ELVES_V_UNDEAD, 'x', LIGHT));
    while (hinted.turn) hinted.order(hinted.hint().value);
    finished.finish();
    expect(finished.log).toEqual(hinted.log);
    for (const late of [finished.hint(), finished.finish(), finished.order({})]) {
      expect(late.refusal.code).toBe('battle.notYourTurn');
    }
  });

  test('a battle resumed from its orders goes on exactly as the one that was left', () => {
    const command = fc.record({
      side: fc.constantFrom('light', 'dark'),
      opponent: fc.constantFrom('random', 'clever'),
    });
    const picks = fc.array(fc.nat(), { maxLength: 60, size: 'max' });
    fc.assert(
      fc.property(anySetup, anySeed, command, picks, (setup, seed, command, picks) => {
        const left = new Match(setup, seed, command);
        for (const pick of picks) {
          const { turn } = left;
          if (turn) left.order(turn.choices[pick % turn.choices.length]);
        }
        const resumed = Match.resume(left.record).value;
        expect([resumed.log, resumed.turn]).toEqual([left.log, left.turn]);
        left.finish();
        resumed.finish();
        expect(resumed.log).toEqual(left.log);
        expect(Match.resume(left.record).value.log).toEqual(left.log);
      }),
      { numRuns: 20 },
    );
  });

  test('only a win by the player’s own orders scores, and its score is the survivors', () => {
    const [own, delegated] = [1, 2].map(() => new Match(ELVES_V_UNDEAD, 'x', LIGHT));
    expect(own.score).toBe(0);
    while (own.turn) own.order(own.hint().value);
    delegated.order(delegated.hint().value);
    delegated.finish();
    const dead = own.log.moves.filter(({ died, target }) => died && target.startsWith('light'));
    expect(own.score).toBe(8 - dead.length);
    expect(outcomeOf(delegated.log).fate).toBe('victory');
    expect([delegated.score, Match.resume(delegated.record).value.score]).toEqual([0, 0]);
  });

  test('a loss is a defeat that scores nothing, and a draw or a watched battle is neither', () => {
    const lost = new Match(setupOf(ELVES_V_UNDEAD, { 'undead.warrior.count': 30 }), 's', LIGHT);
    while (lost.turn) lost.order(lost.hint().value);
    expect([outcomeOf(lost.log).fate, lost.score]).toEqual(['defeat', 0]);
    expect(outcomeOf({ ...lost.log, winner: 'draw' }).fate).toBeUndefined();
    expect(outcomeOf({ ...lost.log, command: undefined }).fate).toBeUndefined();
  });
});

describe('a settled battle', () => {
  function playUntilSettled({ setup, command }, seed) {
    const match = new Match(setup, seed, command);
    while (match.turn && !match.settled) match.order({ ...hintFollower(match), stands: true });
    return match;
  }

  test('is not one that good orders would win and bad ones lose', () => {
    const { setup, command } = LADDER.patrol;
    const match = new Match(setup, 's', command);
    expect(match.settled).toBeUndefined();
    expect(match.yield().refusal.code).toBe('battle.notLost');
  });

  test('if won, is finished with the player’s score, after a restart too', () => {
    const match = playUntilSettled(LADDER.patrol, 's');
    expect(match.settled).toBe('won');
    expect(match.yield().refusal.code).toBe('battle.notLost');
    match.finish();
    expect(match.score).toBeGreaterThan(0);
    expect(Match.resume(match.record).value.score).toBe(match.score);
  });

  test('if lost, may be yielded: a defeat where it stands, with no move added', () => {
    const match = new Match(setupOf(ELVES_V_UNDEAD, { 'undead.warrior.count': 20 }), '1', LIGHT);
    const moves = [...match.log.moves];
    expect([match.settled, match.yield().ok]).toEqual(['lost', true]);
    expect(match.log).toMatchObject({ moves, winner: 'dark', yielded: true });
    expect(outcomeOf(match.log)).toMatchObject({ fate: 'defeat', yielded: true, survivors: 24 });
    expect([match.turn, match.score]).toEqual([undefined, 0]);
    expect(Match.resume(match.record).value.log).toEqual(match.log);
  });

  test('ends as it was said to', { tags: ['slow'] }, () => {
    const endings = Array.from({ length: 30 }, (_, n) => {
      const match = playUntilSettled(LADDER.warband, `settled-${n}`);
      const { settled } = match;
      match.finish();
      return `${settled} ${outcomeOf(match.log).fate}`;
    });
    const offered = endings.filter((ending) => !ending.startsWith('undefined'));
    expect(new Set(offered)).toEqual(new Set(['won victory', 'lost defeat']));
    expect(offered.length).toBeGreaterThan(20);
  });
});

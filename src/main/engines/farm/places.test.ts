import { expect, test } from 'vitest';
import { Random } from '../random';
import { classic, play, refusal, seasons } from './games.testing';
import { plotViews } from './plotViews';

const idsOn = (game) => plotViews(game.farm).map(({ thing }) => thing?.id);

test('a kind is put where the player says, moved for nothing, and stays there as the farm grows', () => {
  const game = classic({ money: 9999 });
  play(game, { type: 'place', id: 'chicken', plots: [12] });
  expect(play(game, { type: 'move', from: 12, to: 10 }).coins).toBe(0);
  play(game, { type: 'plant', id: 'wheat', count: 19 }, { type: 'improve', id: 'meadow' });
  expect([idsOn(game)[10], game.farm.toState().animals]).toEqual(['chicken', { chicken: 1 }]);
  expect(idsOn(game).filter((id) => id === 'wheat').length).toBeGreaterThan(5);
  expect(refusal(game, { type: 'place', id: 'duck', plots: [10] }).code).toBe('farm.plotTaken');
  expect(refusal(game, { type: 'move', from: 10, to: 47 }).code).toBe('farm.plotWild');
  expect(refusal(game, { type: 'vacate', plots: [10] }).code).toBe('farm.homesteadOnly');
});

test('whatever is bought and removed, all of it is on the land, and no other kind is moved', () => {
  const game = seasons({ money: 1e6, sales: 1e6 });
  const { items } = game.farm.content;
  const random = new Random('places');
  const commands = [
    () => ({ type: 'buy', id: random.pick(items.animal), count: 1 + random.below(3) }),
    () => ({ type: 'plant', id: random.pick(items.crop), count: 1 + random.below(30) }),
    () => ({ type: 'remove', id: random.pick(items.producer), count: 1 }),
    () => ({ type: 'build', id: random.pick(items.workshop) }),
    () => ({ type: 'improve', id: random.pick(items.improvement) }),
  ];
  for (let step = 0; step < 150; step++) {
    const [before, command] = [idsOn(game), random.pick(commands)()];
    game.play(command);
    const counts = {};
    for (const { thing } of plotViews(game.farm))
      if (thing) counts[thing.id] = (counts[thing.id] ?? 0) + thing.count;
    const { animals, crops, workshops } = game.farm.toState();
    const built = Object.entries(workshops).map(([id, { size }]) => [id, size]);
    expect(counts).toEqual({ ...animals, ...crops, ...Object.fromEntries(built) });
    // A newcomer to a full farm takes one plot from the widest kind.
    const displaced = idsOn(game).filter(
      (id, plot) => before[plot] && id !== before[plot] && before[plot] !== command.id,
    );
    expect([[], [command.id]]).toContainEqual(displaced);
  }
});

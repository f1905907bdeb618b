import { describe, expect, test } from 'vitest';
import { CONTENT } from './content';
import { classic, NEXT, play } from './games.testing';

const buy = (id) => ({ type: 'buy', id, count: 1 });

describe('the specification’s classes', () => {
  const {
    animals: [chicken],
    crops: [wheat],
    improvements: [meadow],
  } = CONTENT.classic;

  test('give their listed members in coins', () => {
    const { name, purchaseCost, dailyFoodCost, productQuantity, productPrice } = chicken;
    expect([name, purchaseCost, dailyFoodCost, productQuantity, productPrice]).toEqual([
      'chicken',
      50,
      1.2,
      2,
      3,
    ]);
    expect([
      chicken.getLandUsagePerAnimal(),
      wheat.getLandUsagePerCrop(),
      wheat.dailyWaterCost,
    ]).toEqual([1, 1, 0.6]);
    expect([meadow.getName(), meadow.getCost(), meadow.getLandIncrease()]).toEqual([
      'meadow',
      250,
      10,
    ]);
  });

  test('keep every field private', () => {
    const game = classic();
    expect([chicken, wheat, meadow, game, game.farm].flatMap(Object.keys)).toEqual([]);
  });

  test('play a day through their own methods', () => {
    const game = classic();
    const moves = [
      game.buyAnimal('chicken'),
      game.plantCrop('wheat'),
      game.buyLandImprovement('meadow'),
    ];
    expect(moves.map(({ ok }) => ok)).toEqual([true, true, true]);
    play(game, NEXT);
    expect(game.sellProducts()).toEqual({ ok: true, value: 10.5 });
    expect([game.farm.getMoney(), game.farm.getLand()]).toEqual([688.7, 30]);
    expect([game.farm.animals, game.farm.crops]).toEqual([[chicken], [wheat]]);
    game.farm.removeAnimal(chicken);
    game.farm.removeCrop(wheat);
    expect([game.farm.animals, game.farm.crops, game.farm.freeLand]).toEqual([[], [], 30]);
  });

  test('runGame offers the actions, takes commands from its port and shows each result', async () => {
    const commands = [buy('chicken'), buy('cow'), NEXT];
    const [offered, shown] = [[], []];
    await classic().runGame({
      nextCommand: async (actions) => offered.push(actions) && commands.shift(),
      show: (result) => void shown.push(result.ok),
    });
    expect(shown).toEqual([true, false, true]);
    expect(offered[0]).toEqual([
      'buy',
      'plant',
      'improve',
      'next',
      'skip',
      'autosell',
      'autosellAll',
    ]);
    expect(offered[1]).toEqual(expect.arrayContaining(['remove', 'undo']));
    expect(offered[3]).toContain('sell');
  });
});

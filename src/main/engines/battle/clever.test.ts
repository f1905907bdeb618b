import { describe, expect, test } from 'vitest';
import { checkEdits } from '#shared/battle/edits';
import { setupOf } from '#shared/battle/figures';
import { LADDER, RUNG_IDS } from '#shared/battle/ladder';
import { MATCHUPS } from '#shared/battle/races';
import { simpleRule, winRate } from './bots.testing';
import { bestPlan, cleverly } from './clever';
import { atRandom } from './play';
import { squads, stage } from './scene.testing';

function advice({ battle, unit }, id) {
  const { skill, target } = bestPlan(battle, unit(id));
  return `${skill.ability} ${target.info.id}`;
}

describe('one who plays to win', () => {
  test('uses the strongest attack on the wounded warrior', () => {
    const scene = stage();
    scene.play('light-warrior-1', 'sword', 'dark-warrior-3');
    expect(advice(scene, 'light-archer-1')).toBe('bow dark-warrior-3');
  });

  test('leaves a nearly dead enemy to a weaker ally who has yet to move', () => {
    const scene = stage('elves', 'orcs', {
      ...squads({ elves: [0, 1, 2] }),
      'orcs.warrior.hp': 20,
    });
    scene.play('light-warrior-1', 'sword', 'dark-warrior-1');
    expect(advice(scene, 'light-warrior-2')).toBe('sword dark-warrior-2');
    scene.play('light-archer-1', 'bow', 'dark-mage-1');
    expect(advice(scene, 'light-warrior-2')).toBe('sword dark-warrior-1');
  });

  test('casts a spell only if it is worth more than a blow, and never instead of a kill', () => {
    expect(advice(stage('elves'), 'light-mage-1')).toBe('magic dark-warrior-1');
    expect(advice(stage('humans'), 'light-mage-1')).toBe('buff light-warrior-1');
    expect(advice(stage('humans', 'undead'), 'dark-mage-1')).toBe('disease light-warrior-1');
    const weak = stage('humans', 'orcs', { 'orcs.warrior.hp': 4 });
    expect(advice(weak, 'light-mage-1')).toBe('magic dark-warrior-1');
  });

  test('buffs the warrior who is likeliest to live to use it', () => {
    const scene = stage('humans');
    scene.play('dark-warrior-1', 'club', 'light-warrior-1');
    expect(advice(scene, 'light-mage-1')).toBe('buff light-warrior-2');
  });

  test('buffs the hardest hitter, however wounded', () => {
    const scene = stage('humans', 'orcs', { 'humans.archer.crossbow': 30, 'humans.archer.hp': 10 });
    expect(advice(scene, 'light-mage-1')).toBe('buff light-archer-1');
  });

  test('counts a caster’s spells as a threat', () => {
    // Half of a goblin's 20 is more than an archer's 3, and the shaman has no blow of his own.
    const edits = { ...squads({ orcs: [1, 1, 1] }), 'orcs.warrior.hp': 1000 };
    expect(advice(stage('elves', 'orcs', edits), 'light-warrior-1')).toBe('sword dark-mage-1');
  });

  test.each(MATCHUPS)('beats random play from either side: $light v $dark', (matchup) => {
    for (const side of ['light', 'dark']) {
      const battle = { setup: setupOf(matchup), command: { side, opponent: 'clever' } };
      expect(winRate(battle, atRandom, 100)).toBeLessThan(0.03);
    }
  });
});

describe('the ladder', () => {
  const rates = (tactic) => RUNG_IDS.map((rung) => winRate(LADDER[rung], tactic, 500));
  const [simple, hinted] = [rates(simpleRule), rates(cleverly)];

  test('has legal squads', () => {
    for (const { setup } of Object.values(LADDER)) {
      expect(checkEdits(setup.edits).value).toEqual(setupOf(setup, setup.edits).edits);
    }
  });

  test('gets harder: the simple rule nearly always wins the first battle, and rarely the last', () => {
    expect(simple[0]).toBeGreaterThan(0.98);
    expect(simple.at(-1)).toBeLessThan(0.02);
    expect(simple).toEqual(simple.toSorted((a, b) => b - a));
  });

  test('the hints do no worse anywhere, and clearly better in the last battle', () => {
    hinted.forEach((rate, rung) => expect(rate).toBeGreaterThanOrEqual(simple[rung]));
    expect(hinted.at(-1) - simple.at(-1)).toBeGreaterThan(0.2);
  });
});

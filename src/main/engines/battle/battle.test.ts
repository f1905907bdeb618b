import { describe, expect, test } from 'vitest';
import { setupOf } from '#shared/battle/figures';
import { Battle } from './battle';
import { playBattle } from './seeded';
import { squads, stage } from './scene.testing';

const DUEL = squads({ elves: [0, 0, 1], orcs: [0, 0, 1] });

describe('squads', () => {
  test.each([
    ['elves', 'orcs', 'light', ['buff 0, magic 10', 'bow 7, melee 3', 'sword 15']],
    ['humans', 'orcs', 'light', ['buff 0, magic 4', 'crossbow 5, melee 3', 'sword 18']],
    ['elves', 'orcs', 'dark', ['buff 0, curse 0', 'bow 3, blade 2', 'club 20']],
    ['elves', 'undead', 'dark', ['disease 0, attack 5', 'bow 4, melee 2', 'spear 18']],
  ])(
    '%s v %s: the %s side is a mage, three archers and four warriors',
    (light, dark, side, kits) => {
      const { units } = new Battle(setupOf({ light, dark }))[side];
      const [mage, archer, warrior] = kits;
      expect(
        units.map(({ skills }) => skills.map((s) => `${s.ability} ${s.figure}`).join(', ')),
      ).toEqual([mage, archer, archer, archer, warrior, warrior, warrior, warrior]);
      expect(units.map(({ info }) => info.fullHp)).toEqual(Array(8).fill(100));
    },
  );
});

describe('a round', () => {
  test('is one turn of each squad, and either may open the next', () => {
    const { play, attempt } = stage('elves', 'orcs', DUEL);
    expect(play('light-warrior-1', 'sword', 'dark-warrior-1').round).toBe(1);
    expect(attempt('light-warrior-1', 'sword', 'dark-warrior-1').kind).toBe('outOfTurn');
    expect(play('dark-warrior-1', 'club', 'light-warrior-1').round).toBe(1);
    expect(play('dark-warrior-1', 'club', 'light-warrior-1').round).toBe(2);
  });
});

describe('a turn', () => {
  test('gives each unit one move, and none to the other squad', () => {
    const { play, attempt } = stage();
    play('light-warrior-1', 'sword', 'dark-mage-1');
    expect(attempt('light-warrior-1', 'sword', 'dark-mage-1').kind).toBe('outOfTurn');
    expect(attempt('dark-warrior-2', 'club', 'light-mage-1').kind).toBe('outOfTurn');
  });

  test('a unit buffed before its move goes next', () => {
    const { play, movers } = stage();
    play('light-mage-1', 'buff', 'light-archer-2');
    expect(movers()).toEqual(['light-archer-2']);
  });

  test('a unit buffed after its move keeps the privilege, and opens its next turn', () => {
    const { play, movers } = stage('elves', 'orcs', squads({ elves: [1, 1, 1], orcs: [0, 0, 1] }));
    play('light-warrior-1', 'sword', 'dark-warrior-1');
    play('light-mage-1', 'buff', 'light-warrior-1');
    expect(movers()).toEqual(['light-archer-1']);
    play('light-archer-1', 'bow', 'dark-warrior-1');
    play('dark-warrior-1', 'club', 'light-mage-1');
    play('dark-warrior-1', 'club', 'light-mage-1');
    expect(movers()).toEqual(['light-warrior-1']);
    expect(play('light-warrior-1', 'sword', 'dark-warrior-1').damage).toBe(22.5);
  });
});

describe('a move', () => {
  test('an attack is on a living enemy', () => {
    const { attempt } = stage();
    expect(attempt('light-warrior-1', 'sword', 'light-mage-1').kind).toBe('target');
  });

  test('a buff is for an ally who is neither the caster nor privileged', () => {
    const { play, targets } = stage('elves', 'orcs', squads({ elves: [2, 1, 1] }));
    play('light-warrior-1', 'sword', 'dark-mage-1');
    play('light-mage-1', 'buff', 'light-warrior-1');
    expect(targets('light-mage-2', 'buff')).toEqual(['light-mage-1', 'light-archer-1']);
  });

  test('a curse returns a privileged enemy to the ordinary group', () => {
    const { play, targets, unit } = stage('elves', 'orcs', squads({ elves: [1, 0, 1] }));
    expect(targets('dark-mage-1', 'curse')).toEqual([]);
    play('light-warrior-1', 'sword', 'dark-mage-1');
    play('light-mage-1', 'buff', 'light-warrior-1');
    expect(targets('dark-mage-1', 'curse')).toEqual(['light-warrior-1']);
    play('dark-mage-1', 'curse', 'light-warrior-1');
    expect(unit('light-warrior-1')).toMatchObject({ privileged: false, diseased: false });
  });

  test('a disease is for an enemy who has none', () => {
    const { play, targets } = stage(
      'elves',
      'undead',
      squads({ elves: [1, 0, 1], undead: [2, 0, 0] }),
    );
    play('dark-mage-1', 'disease', 'light-mage-1');
    expect(targets('dark-mage-2', 'disease')).toEqual(['light-warrior-1']);
  });

  test('a unit waits only if no ability has a target, and that is its move', () => {
    expect(stage().attempt('dark-mage-1').kind).toBe('mustAct');
    const { play, battle } = stage('elves', 'orcs', squads({ orcs: [1, 0, 0] }));
    expect(play('dark-mage-1')).toMatchObject({ action: 'wait', damage: 0, died: false });
    expect(battle.moving).toBe(battle.light);
  });
});

describe('damage', () => {
  const afflicted = (edits = {}) => {
    const scene = stage('elves', 'undead', {
      ...squads({ elves: [1, 0, 1], undead: [1, 0, 0] }),
      ...edits,
    });
    scene.play('dark-mage-1', 'disease', 'light-warrior-1');
    return scene;
  };

  test('is halved by a disease', () => {
    expect(afflicted().play('light-warrior-1', 'sword', 'dark-mage-1')).toMatchObject({
      factors: [15, 0.5],
      damage: 7.5,
    });
  });

  test('is not rounded: 15 × 1.5 × 0.5 = 11.25; then the unit is ordinary and healthy', () => {
    const { play, unit } = afflicted();
    play('light-mage-1', 'buff', 'light-warrior-1');
    expect(play('light-warrior-1', 'sword', 'dark-mage-1')).toMatchObject({
      factors: [15, 1.5, 0.5],
      damage: 11.25,
      targetHp: 88.75,
    });
    expect(unit('light-warrior-1')).toMatchObject({ privileged: false, diseased: false });
  });

  test('follows edited multipliers exactly', () => {
    const { play } = afflicted({ privilege: 1.13, disease: 0.29, 'elves.warrior.sword': 0.07 });
    play('light-mage-1', 'buff', 'light-warrior-1');
    expect(play('light-warrior-1', 'sword', 'dark-mage-1').damage).toBe(0.022939);
  });

  test('a spell too uses up its caster’s disease', () => {
    const { play, unit } = stage('elves', 'undead', squads({ undead: [1, 0, 0] }));
    play('dark-mage-1', 'disease', 'light-mage-1');
    play('light-mage-1', 'buff', 'light-warrior-1');
    expect(unit('light-mage-1').diseased).toBe(false);
  });
});

describe('death', () => {
  test('five blows of 20 kill at exactly 0; the dead neither move nor are targeted', () => {
    const { play, attempt, targets } = stage('elves', 'orcs', squads({ orcs: [0, 0, 5] }));
    const blows = [1, 2, 3, 4, 5].map((n) => play(`dark-warrior-${n}`, 'club', 'light-archer-1'));
    expect(blows.map(({ died }) => died)).toEqual([false, false, false, false, true]);
    expect(blows[4].targetHp).toBe(0);
    expect(attempt('light-archer-1', 'bow', 'dark-warrior-1').kind).toBe('dead');
    expect(targets('dark-warrior-1', 'club')).not.toContain('light-archer-1');
    expect(targets('light-mage-1', 'buff')).not.toContain('light-archer-1');
  });

  test('ten blows of 0.1 take exactly 1 HP', () => {
    const edits = { ...squads({ orcs: [0, 0, 10] }), 'orcs.warrior.club': 0.1, 'elves.mage.hp': 1 };
    const { play, unit } = stage('elves', 'orcs', edits);
    for (let n = 1; n <= 10; n++) play(`dark-warrior-${n}`, 'club', 'light-mage-1');
    expect(unit('light-mage-1').hp).toBe(0);
  });

  test('the dead are neither privileged nor diseased', () => {
    const edits = { ...squads({ elves: [1, 0, 1] }), 'elves.warrior.hp': 1 };
    const { play, unit } = stage('elves', 'undead', edits);
    play('light-warrior-1', 'sword', 'dark-mage-1');
    play('light-mage-1', 'buff', 'light-warrior-1');
    play('dark-mage-1', 'disease', 'light-warrior-1');
    play('dark-warrior-1', 'spear', 'light-warrior-1');
    expect(unit('light-warrior-1')).toMatchObject({ hp: 0, privileged: false, diseased: false });
  });
});

describe('the end', () => {
  test('comes on the move that kills a squad’s last unit, even in mid-turn', () => {
    const edits = { ...squads({ elves: [1, 0, 0] }), 'elves.mage.hp': 3 };
    const { play, attempt, battle } = stage('elves', 'orcs', edits);
    expect(play('dark-warrior-1', 'club', 'light-mage-1')).toMatchObject({
      damage: 20,
      targetHp: 0,
    });
    expect(battle.winner).toBe('dark');
    expect(attempt('dark-warrior-2', 'club', 'light-mage-1').kind).toBe('afterEnd');
  });

  test('is a draw after 1,000 whole rounds', () => {
    const edits = { ...DUEL, 'elves.warrior.sword': 0.01, 'orcs.warrior.club': 0 };
    const { winner, moves } = playBattle(setupOf({ light: 'elves', dark: 'orcs' }, edits), 's');
    expect([winner, moves.length, moves.at(-1).round]).toEqual(['draw', 2000, 1000]);
  });

  test('is a draw at once if nobody can deal damage', () => {
    const edits = { ...squads({ elves: [0, 0, 4], orcs: [3, 0, 0] }), 'elves.warrior.sword': 0 };
    const log = playBattle(setupOf({ light: 'elves', dark: 'orcs' }, edits), 's');
    expect(log).toMatchObject({ winner: 'draw', moves: [] });
  });
});

export const SIDES = ['light', 'dark'] as const;
export type Side = (typeof SIDES)[number];

export const WINNERS = [...SIDES, 'draw'] as const;
export type Winner = (typeof WINNERS)[number];

export const ROLES = ['mage', 'archer', 'warrior'] as const;
export type Role = (typeof ROLES)[number];

const SPELLS = ['buff', 'curse', 'disease'] as const;
export type Spell = (typeof SPELLS)[number];

export const ACTIONS = ['attack', ...SPELLS, 'wait'] as const;
export type Action = (typeof ACTIONS)[number];

export type Attack =
  'attack' | 'blade' | 'bow' | 'club' | 'crossbow' | 'magic' | 'melee' | 'spear' | 'sword';
export type Ability = Attack | Spell;

export const RACES_OF = { light: ['elves', 'humans'], dark: ['orcs', 'undead'] } as const;
export const RACES = [...RACES_OF.light, ...RACES_OF.dark] as const;
export type Race = (typeof RACES)[number];

export type Matchup = { [S in Side]: (typeof RACES_OF)[S][number] };

export const MATCHUPS: Matchup[] = RACES_OF.light.flatMap((light) =>
  RACES_OF.dark.map((dark) => ({ light, dark })),
);

interface Kit {
  spells?: Spell[];
  /** Each attack with its damage. */
  attacks?: Partial<Record<Attack, number>>;
}

/** What each unit can do. The order within a kit is part of what a seed means. */
export const KITS: Record<Race, Record<Role, Kit>> = {
  elves: {
    mage: { spells: ['buff'], attacks: { magic: 10 } },
    archer: { attacks: { bow: 7, melee: 3 } },
    warrior: { attacks: { sword: 15 } },
  },
  humans: {
    mage: { spells: ['buff'], attacks: { magic: 4 } },
    archer: { attacks: { crossbow: 5, melee: 3 } },
    warrior: { attacks: { sword: 18 } },
  },
  orcs: {
    mage: { spells: ['buff', 'curse'] },
    archer: { attacks: { bow: 3, blade: 2 } },
    warrior: { attacks: { club: 20 } },
  },
  undead: {
    mage: { spells: ['disease'], attacks: { attack: 5 } },
    archer: { attacks: { bow: 4, melee: 2 } },
    warrior: { attacks: { spear: 18 } },
  },
};

export function attacksOf(race: Race, role: Role): Attack[] {
  return Object.keys(KITS[race][role].attacks ?? {}) as Attack[];
}

export function otherSide(side: Side): Side {
  return side === 'light' ? 'dark' : 'light';
}

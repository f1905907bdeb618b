import type { ClassRules, Effect, Feature } from '../effects';
import type { SpellId } from '../spells';
import { cantrips, either, ONCE_A_LONG_REST, oneOf, SUBCLASS, USUAL_IMPROVEMENTS } from './common';

const WILD_SHAPES: Effect = { kind: 'resource', uses: 2, rest: 'short', unlimitedFrom: 20 };

function land(spells: Record<number, SpellId[]>): Feature {
  return { group: 'land', effects: [{ kind: 'spells', spells }] };
}

export const DRUID = {
  start: [
    {
      kind: 'training',
      armor: ['light', 'medium', 'shield'],
      weapons: [
        'club',
        'dagger',
        'dart',
        'javelin',
        'mace',
        'quarterstaff',
        'scimitar',
        'sickle',
        'sling',
        'spear',
      ],
      tools: ['herbalism-kit'],
    },
    either('weapon', { scimitar: 1 }, 'simple-melee-weapons'),
    either('sidearm', { shield: 1 }, 'simple-weapons'),
    either('focus', 'druidic-foci'),
    { kind: 'equipment', items: { 'leather-armor': 1, 'explorers-pack': 1 } },
  ],
  improvements: USUAL_IMPROVEMENTS,
  subclasses: ['land'],
  features: {
    'spellcasting-druid': {
      effects: [
        {
          kind: 'spellcasting',
          ability: 'wisdom',
          list: 'druid',
          slots: 'full',
          prepares: { perLevel: 1, from: 'list' },
          rituals: true,
        },
        cantrips('druid', { 1: 2, 4: 1, 10: 1 }),
      ],
    },
    druidic: {},
    'wild-shape-cr-1-4-or-below-no-flying-or-swim-speed': { level: 2, effects: [WILD_SHAPES] },
    'druid-circle': { level: 2, effects: [SUBCLASS] },
    'wild-shape-cr-1-2-or-below-no-flying-speed': {
      level: 4,
      replaces: 'wild-shape-cr-1-4-or-below-no-flying-or-swim-speed',
      effects: [WILD_SHAPES],
    },
    'wild-shape-cr-1-or-below': {
      level: 8,
      replaces: 'wild-shape-cr-1-2-or-below-no-flying-speed',
      effects: [WILD_SHAPES],
    },
    'druid-timeless-body': { level: 18 },
    'beast-spells': { level: 18 },
    archdruid: { level: 20 },

    'circle-of-the-land': { level: 2, subclass: 'land', effects: [oneOf('land')] },
    'bonus-cantrip': {
      level: 2,
      subclass: 'land',
      effects: [
        { kind: 'choice', topic: 'spell', from: 'druid', spellLevel: 0, as: 'bonus', count: 1 },
      ],
    },
    'natural-recovery': {
      level: 2,
      subclass: 'land',
      effects: [ONCE_A_LONG_REST, { kind: 'number', amount: { perLevel: 0.5 } }],
    },
    'circle-spells-1': { level: 3, subclass: 'land' },
    'circle-spells-2': { level: 5, subclass: 'land', replaces: 'circle-spells-1' },
    'druid-lands-stride': { level: 6, subclass: 'land' },
    'circle-spells-3': { level: 7, subclass: 'land', replaces: 'circle-spells-2' },
    'circle-spells-4': { level: 9, subclass: 'land', replaces: 'circle-spells-3' },
    'natures-ward': { level: 10, subclass: 'land', effects: [{ kind: 'immunity', to: 'poison' }] },
    'natures-sanctuary': {
      level: 14,
      subclass: 'land',
      effects: [{ kind: 'difficulty', ability: 'wisdom' }],
    },

    'circle-of-the-land-arctic': land({
      3: ['hold-person', 'spike-growth'],
      5: ['sleet-storm', 'slow'],
      7: ['freedom-of-movement', 'ice-storm'],
      9: ['commune-with-nature', 'cone-of-cold'],
    }),
    'circle-of-the-land-coast': land({
      3: ['mirror-image', 'misty-step'],
      5: ['water-breathing', 'water-walk'],
      7: ['control-water', 'freedom-of-movement'],
      9: ['conjure-elemental', 'scrying'],
    }),
    'circle-of-the-land-desert': land({
      3: ['blur', 'silence'],
      5: ['create-food-and-water', 'protection-from-energy'],
      7: ['blight', 'hallucinatory-terrain'],
      9: ['insect-plague', 'wall-of-stone'],
    }),
    'circle-of-the-land-forest': land({
      3: ['barkskin', 'spider-climb'],
      5: ['call-lightning', 'plant-growth'],
      7: ['divination', 'freedom-of-movement'],
      9: ['commune-with-nature', 'tree-stride'],
    }),
    'circle-of-the-land-grassland': land({
      3: ['invisibility', 'pass-without-trace'],
      5: ['daylight', 'haste'],
      7: ['divination', 'freedom-of-movement'],
      9: ['dream', 'insect-plague'],
    }),
    'circle-of-the-land-mountain': land({
      3: ['spider-climb', 'spike-growth'],
      5: ['lightning-bolt', 'meld-into-stone'],
      7: ['stone-shape', 'stoneskin'],
      9: ['passwall', 'wall-of-stone'],
    }),
    'circle-of-the-land-swamp': land({
      3: ['acid-arrow', 'darkness'],
      5: ['water-walk', 'stinking-cloud'],
      7: ['freedom-of-movement', 'locate-creature'],
      9: ['insect-plague', 'scrying'],
    }),
  },
} satisfies ClassRules;

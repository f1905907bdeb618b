import { shockwave, slash, thrust } from './effects';
import { arrow, blessing, bolt, comet, hex, miasma } from './missiles';
import type { Drawing } from './sprite';

/** Every move lands at this share of its beat. */
export const LANDS = 0.58;
/** A missile leaves at this share. */
export const RELEASE = 0.26;

interface Missile {
  drawing: Drawing;
  /** The height of its arc, as a share of the distance. */
  arc: number;
  /** An arrow points along its way; a spell keeps upright. */
  isPointed: boolean;
  isMagic: boolean;
}

/** How a move looks. One with no missile is carried to its target on foot. */
export interface Style {
  seconds: number;
  pose: 'strike' | 'shoot' | 'cast';
  colour: string;
  missile?: Missile;
  /** What flashes over the target. */
  mark?: (facing: number) => Drawing;
}

const blow = (mark: Style['mark']): Style => ({
  seconds: 1.1,
  pose: 'strike',
  colour: '#ffe27a',
  mark,
});

const shot = (drawing: Drawing, arc: number): Style => ({
  seconds: 0.9,
  pose: 'shoot',
  colour: '#ffe27a',
  missile: { drawing, arc, isPointed: true, isMagic: false },
});

const blast = (colour: string, core: string): Style => ({
  seconds: 1,
  pose: 'shoot',
  colour,
  missile: { drawing: comet(colour, core), arc: 0.13, isPointed: true, isMagic: true },
  mark: () => shockwave(colour),
});

const spell = (drawing: Drawing, colour: string): Style => ({
  seconds: 1.25,
  pose: 'cast',
  colour,
  missile: { drawing, arc: 0.22, isPointed: false, isMagic: true },
  mark: () => shockwave(colour),
});

export const STYLES = {
  sword: blow(slash),
  blade: blow(slash),
  melee: blow(thrust),
  spear: blow(thrust),
  club: blow(() => shockwave('#ffb347')),
  bow: shot(arrow(), 0.27),
  crossbow: shot(bolt(), 0.03),
  magic: blast('#4cc9ff', '#eaffff'),
  attack: blast('#9a5cf0', '#1e1030'),
  buff: spell(blessing(), '#ffd75e'),
  curse: spell(hex(), '#e07aff'),
  disease: spell(miasma(), '#b4ec52'),
  fire: blast('#ff8a2e', '#ffe27a'),
  nature: blast('#7fd65a', '#f4ffd9'),
  holy: blast('#ffd75e', '#ffffff'),
} satisfies Record<string, Style>;

export type StyleId = keyof typeof STYLES;

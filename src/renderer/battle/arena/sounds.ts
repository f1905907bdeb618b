import { FANFARE, LAMENT, moveTones, notes, timed } from '../../art/stage/tones';
import type { Tone } from '../../common/sound';
import { COIN_LANDS } from '../scene/ceremony';
import { isDefeat, type Beat, type Staged } from '../scene/script';

const FLIP = notes(0.05, { length: 0.05, volume: 0.015 }, 2100, 2350, 2100, 2350);
const CHINK = notes(0.07, { length: 0.3, volume: 0.03 }, 1976, 2637);

/** The sounds of a beat that takes so many seconds. */
export function tonesOf(beat: Beat, seconds: number, battle: Staged): Tone[] {
  switch (beat.kind) {
    case 'opening':
      return [];
    case 'toss':
      return [...FLIP, ...timed(CHINK, COIN_LANDS * seconds)];
    case 'finale':
      if (battle.winner === 'draw') return [];
      return isDefeat(battle) ? LAMENT : FANFARE;
    case 'move': {
      const { ability, died } = beat.move;
      return moveTones(ability, seconds, beat.position, died);
    }
  }
}

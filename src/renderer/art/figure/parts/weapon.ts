// What weapons share. The hand is at the origin, and the weapon points up.
import type { Point } from '../../geometry';
import { flat, LIGHT, line, oval, plain, rod, type Shape } from '../../shapes';
import { DARK_LEATHER, GOLD, WOOD, type Palette } from '../palette';
import type { Hold } from '../stance';

/** What changes a weapon's shape. */
interface Handling {
  /** Where a bow's string is pulled to. */
  grip: Point;
  isLoaded?: boolean;
  isDropped?: boolean;
}

export interface Weapon {
  hold: Hold;
  tip: Point;
  /** Where the second hand goes. */
  grip?: Point;
  draw: (colours: Palette, handling: Handling) => Shape[];
}

export function shaft(top: number, bottom: number, colour = WOOD): Shape {
  return rod(`M0,${bottom}V${top}`, colour, 3.2);
}

/** Metal with a ridge down the middle, which catches the light on one side. */
export function edged(d: string, metal: string): Shape {
  return plain(d, metal, flat('M0,-120H30V20H0Z', LIGHT), line('M0,-120V20', '#3c145030', 1));
}

export function hilt(halfWidth: number, length = 8): Shape[] {
  return [
    rod(`M0,-5V${length}`, DARK_LEATHER, 3),
    plain(oval(0, length + 0.5, 2.8), GOLD),
    rod(`M${-halfWidth},-8.5Q0,-5.5 ${halfWidth},-8.5`, GOLD, 2.6),
  ];
}

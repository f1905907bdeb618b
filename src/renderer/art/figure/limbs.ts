import { mixPoints, place, type Point } from '../geometry';
import { flat, gloss, line, moved, oval, plain, rod, SHADE, solid, type Shape } from '../shapes';
import type { Outfit } from './parts/outfit';
import type { Limb } from './skeleton';

const BOOT = 'M-5.5,-4H5L5.5,0C10,0.5 11.5,4 11,7H-5.5C-6.5,4-6,0-5.5,-4Z';
const FOOT = 'M-4,-1C-4,-4 4,-4 4,0C9,0.5 11,4 10.5,7H-4.5C-6,5-5,2-4,-1Z';

const curve = ({ from, bend, to }: Limb): string => `M${from}Q${bend} ${to}`;

/** Shaded along its lower left side. */
function tube(limb: Limb, colour: string, thickness: number): Shape[] {
  const shade = line(curve(limb), SHADE, thickness * 0.45);
  const aside = place([-thickness * 0.21, thickness * 0.21]);
  return [rod(curve(limb), colour, thickness), ...moved(aside, shade)];
}

/** The first part of a limb's curve. */
function upper({ from, bend, to }: Limb, share: number): Limb {
  const [near, far] = [mixPoints(from, bend, share), mixPoints(bend, to, share)];
  return { from, bend: near, to: mixPoints(near, far, share) };
}

/** How far a limb's end is turned from hanging straight down. */
function angleAtEnd({ bend, to }: Limb): number {
  return (Math.atan2(bend[0] - to[0], to[1] - bend[1]) * 180) / Math.PI;
}

export function drawArm(arm: Limb, outfit: Outfit, skin: string): Shape[] {
  const { sleeve, cuff, girth = 1 } = outfit;
  const shapes = tube(arm, sleeve ?? skin, 6.6 * girth);
  const wrist = upper(arm, 0.8);
  const atWrist = place(wrist.to, angleAtEnd(wrist));
  if (outfit.hasWideSleeves && sleeve) {
    const hem = flat('M-9,-1.5H9V4H-9Z', cuff ?? sleeve);
    shapes.push(...moved(atWrist, plain('M-4,-8L-7,2Q0,4 7,2L4,-8', sleeve, hem)));
  } else if (cuff) {
    shapes.push(...moved(atWrist, plain('M-4.6,-3.5H4.6L4.2,2H-4.2Z', cuff)));
  }
  return [
    ...shapes,
    ...moved(place(arm.from, angleAtEnd(upper(arm, 0.4)) / 4), ...(outfit.shoulder ?? [])),
  ];
}

export function drawHand(at: Point, angle: number, colour: string): Shape[] {
  const fist = 'M-4.8,-1C-4.8,-6 4.8,-6.2 5,-1.5C5.4,3 3.5,5 0,5C-3,5-4.8,3-4.8,-1Z';
  const fingers = line('M1.6,-1.4H5M1.6,1.6H5', SHADE, 1.2);
  return moved(place(at, angle), plain(fist, colour, fingers, line('M-4,-2Q-4,4 2,4.6', SHADE, 3)));
}

export function drawLeg(leg: Limb, outfit: Outfit, skin: string): Shape[] {
  const { trousers = skin, boots, girth = 1 } = outfit;
  // A planted foot stays flat, and a lifted one follows the shin.
  const lift = Math.min(1, Math.max(0, (-leg.to[1] - 7) / 5));
  const foot = boots
    ? solid(BOOT, boots, flat('M-7,-5H7V-1H-7Z', '#ffffff30'), gloss('M6,2.6L8,3.6', 1.4))
    : plain(FOOT, skin, line('M4.5,4.5V7M7.5,4.5V7', SHADE, 1.2), line('M-5,0V7', SHADE, 4));
  return [
    ...tube(leg, trousers, 7.6 * girth),
    ...moved(place(leg.to, angleAtEnd(leg) * 0.7 * lift), foot),
  ];
}

export function groundShadow(x: number, radius: number): Shape {
  return flat(oval(x, 0.5, radius, 6), '#1a102838');
}

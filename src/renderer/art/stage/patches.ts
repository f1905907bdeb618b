/** A rectangle of whole pixels. */
export interface Patch {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function overlap(a: Patch, b: Patch): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function join(a: Patch, b: Patch): Patch {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** Patches that cover all the given ones, and do not overlap each other. */
export function merged(patches: Patch[]): Patch[] {
  const apart: Patch[] = [];
  for (let patch of patches) {
    for (let index = apart.length - 1; index >= 0; index--) {
      const other = apart[index];
      if (!other || !overlap(patch, other)) continue;
      patch = join(patch, other);
      apart.splice(index, 1);
      // Having grown, it may reach those that it has passed.
      index = apart.length;
    }
    apart.push(patch);
  }
  return apart;
}

interface Option<Value> {
  value: Value;
  label: string;
}

export function named<Id extends string>(
  ids: readonly Id[],
  names: Record<NoInfer<Id>, string>,
): Option<Id>[] {
  return ids.map((value) => ({ value, label: names[value] }));
}

export function numbers({ min, max }: { min: number; max: number }): Option<number>[] {
  return Array.from({ length: max - min + 1 }, (_, step) => ({
    value: min + step,
    label: String(min + step),
  }));
}

/** Puts the choice of nothing first. */
export function orNone<Value>(
  label: string,
  options: Option<Value>[],
): Option<Value | undefined>[] {
  return [{ value: undefined, label }, ...options];
}

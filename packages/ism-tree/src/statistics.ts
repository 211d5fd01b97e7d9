export function greatest(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}

export function rootMeanSquare(values: readonly number[]): number {
  return Math.sqrt(
    values.reduce((sum, value) => sum + value * value, 0) / Math.max(1, values.length),
  );
}

/** At most `count` of the items, evenly spread. */
export function sampleOf<Item>(items: readonly Item[], count: number): readonly Item[] {
  const stride = Math.ceil(items.length / count);
  if (stride <= 1) return items;
  return Array.from({ length: Math.ceil(items.length / stride) }, (_, at) => items[at * stride]);
}

/**
 * The least value that the given share of the values does not exceed, or 0 if there are none.
 * It selects without sorting (Hoare, 1961), which is quicker for a dozen values as for a million.
 * No value may be NaN.
 */
export function quantile(values: readonly number[], share: number): number {
  if (values.length === 0) return 0;
  const rest = values.slice();
  const rank = Math.max(0, Math.ceil(share * rest.length - 1e-9) - 1);
  let first = 0;
  let last = rest.length - 1;
  while (first < last) {
    const pivot = rest[rank];
    let low = first;
    let high = last;
    while (low <= high) {
      while (rest[low] < pivot) low++;
      while (rest[high] > pivot) high--;
      if (low > high) break;
      const value = rest[low];
      rest[low++] = rest[high];
      rest[high--] = value;
    }
    if (high < rank) first = low;
    if (rank < low) last = high;
  }
  return rest[rank];
}

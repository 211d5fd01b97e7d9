/**
 * `work`, which gives its last result again while it is asked the same. Arguments are compared as
 * JSON, in which a `GivenFile` counts by its id. A failure leaves the last result in place.
 */
export function remember<Args extends unknown[], Result>(
  work: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  let last: { key: string; result: Result } | undefined;
  return async (...args) => {
    const key = JSON.stringify(args);
    if (last?.key !== key) last = { key, result: await work(...args) };
    return last.result;
  };
}

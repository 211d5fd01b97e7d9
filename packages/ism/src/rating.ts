import { callPlugin, isRating } from '@scenewise/plugin-api';
import type { Configured, Rater, Residual, Tolerance } from '@scenewise/plugin-api';

/** The share of its belief that a member earns. Without a rater, all of it. */
export function rateMember(
  rater: Configured<Rater> | undefined,
  residual: Residual,
  tolerance: Tolerance,
): number {
  if (!rater) return 1;
  return callPlugin(rater.name, {
    call: () => rater.product.rate(residual, tolerance),
    input: () => `the residual ${JSON.stringify(residual)}`,
    expected: 'a number from 0 to 1',
    accepts: isRating,
  });
}

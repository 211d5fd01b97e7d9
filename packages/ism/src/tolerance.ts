import { optionError } from '@scenewise/errors';
import { toRadians } from '@scenewise/geometry';
import type { Tolerance } from '@scenewise/plugin-api';

/** Half the diagonal of a 0.1 m bucket, and 30 degrees: the values of the authors' library. */
export const defaultTolerance: Tolerance = { metres: 0.0866, radians: toRadians(30) };

/** Votes nearer to each other than this share of the tolerance are stored as one. */
export const thinningShare = 0.1;
/** The same for poses that under one step in a hundred shows. */
export const rareThinningShare = 0.25;

export function checkTolerance({ metres, radians }: Tolerance): Tolerance {
  if (!(metres > 0 && Number.isFinite(metres))) {
    throw optionError('tolerance.metres', metres, 'a finite number above 0');
  }
  if (!(radians > 0 && radians <= Math.PI)) {
    throw optionError('tolerance.radians', radians, 'above 0 and at most π');
  }
  return { metres, radians };
}

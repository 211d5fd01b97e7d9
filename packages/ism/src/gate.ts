import type { Residual } from '@scenewise/plugin-api';
import * as voteRows from './vote-rows.js';

// V8 reads an import anew at each use, but folds a module's own constant into the loop.
const { cosineTo, inverseAt, squaredGap, stride } = voteRows;

/** How far a measured relation may lie from a vote. */
export interface Gate {
  /** How far the target may lie from the source's prediction, and the source from the target's. */
  readonly ahead: number;
  readonly back: number;
  /** The cosines of half the greatest angle: to a vote, and so to the central vote. */
  readonly cosine: number;
  readonly centreCosine: number;
  /** Whether the target may predict the source instead. */
  readonly twoWay: boolean;
  /** Without it, the first vote that may hold ends a scan, and its misfit means nothing. */
  readonly ranks: boolean;
}

/** A vote that holds. */
export interface Fit {
  readonly vote: number;
  /** The squares of distance and angle, as shares of their tolerances, added up: from 0 to 2. */
  readonly misfit: number;
  readonly squaredGap: number;
  readonly cosine: number;
}

/** The work of reading one vote. */
export const voteWork = 1 / 3;

export const halfCosine = (radians: number): number =>
  radians < Math.PI ? Math.cos(radians / 2) : 0;

/** How far the target lies from what the vote predicts. */
export function residualOf({ squaredGap, cosine }: Fit): Residual {
  return { metres: Math.sqrt(squaredGap), radians: 2 * Math.acos(Math.min(1, cosine)) };
}

/** The hot loop of recognition: the best of `best` and the votes that hold for the measured row `m`. */
export function scan(
  gate: Gate,
  rows: Float64Array,
  votes: readonly number[],
  m: Float64Array,
  oriented: boolean,
  best?: Fit,
): Fit | undefined {
  const { cosine: leastCosine } = gate;
  const x = m[0], y = m[1], z = m[2], qx = m[3], qy = m[4], qz = m[5], qw = m[6]; // prettier-ignore
  const backX = m[7], backY = m[8], backZ = m[9]; // prettier-ignore
  const ahead = gate.ahead * gate.ahead;
  const back = gate.twoWay && oriented ? gate.back * gate.back : -1;
  // Successive votes often fit better and better, so only the last of them is made an object.
  let least = best ? best.misfit : Infinity;
  let bestVote = -1, bestGap = 0, bestCosine = 0; // prettier-ignore
  for (let index = 0; index < votes.length; index++) {
    const row = votes[index] * stride;
    const cosine = oriented ? cosineTo(rows, row, qx, qy, qz, qw) : 1;
    if (cosine < leastCosine) continue;
    const gapAhead = squaredGap(rows, row, x, y, z);
    const gapBack = squaredGap(rows, row + inverseAt, backX, backY, backZ);
    if (gapAhead > ahead && gapBack > back) continue;
    const gap = gapBack <= back && gapBack < gapAhead ? gapBack : gapAhead;
    const misfit = gap / ahead + Math.abs(1 - cosine) / (1 - leastCosine);
    if ((bestVote >= 0 || best) && least <= misfit) continue;
    least = misfit;
    bestVote = votes[index];
    bestGap = gap;
    bestCosine = cosine;
    if (!gate.ranks) break;
  }
  return bestVote < 0
    ? best
    : { vote: bestVote, misfit: least, squaredGap: bestGap, cosine: bestCosine };
}

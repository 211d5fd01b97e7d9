import { cosineTo, inverseAt, squaredGap, stride } from './vote-rows.js';

const halfCosine = (radians: number): number => (radians < Math.PI ? Math.cos(radians / 2) : 0);

/** Compares a measured relation with the rows of a vote table: the hot loop of recognition. */
export class Gate {
  /** How far the target may lie from the source's prediction, and the source from the target's. */
  ahead = 0.5;
  back = 0.5;
  /** The cosines of half the greatest angle: to a vote, and so to the central vote. */
  cosine = 0.5;
  centreCosine = 0.5;
  /** Of the best vote that a scan last found. */
  vote = -1;
  squaredGap = 0.5;
  bestCosine = 0.5;

  /** Without `ranks`, the first vote that holds ends a scan. */
  constructor(
    readonly rows: Float64Array,
    readonly twoWay: boolean,
    readonly ranks: boolean,
  ) {}

  set(ahead: number, back: number, radians: number, spreadRadians: number): void {
    this.ahead = ahead;
    this.back = back;
    this.cosine = halfCosine(radians);
    this.centreCosine = halfCosine(radians + spreadRadians);
  }

  /** The least misfit among `best` and those of `votes` that hold for the measured row `m`. */
  scan(votes: readonly number[], m: Float64Array, oriented: boolean, best: number): number {
    const { rows, cosine: leastCosine } = this;
    const x = m[0], y = m[1], z = m[2], qx = m[3], qy = m[4], qz = m[5], qw = m[6]; // prettier-ignore
    const ahead = this.ahead * this.ahead;
    const back = this.twoWay && oriented ? this.back * this.back : -1;
    for (let index = 0; index < votes.length; index++) {
      const row = votes[index] * stride;
      const cosine = oriented ? cosineTo(rows, row, qx, qy, qz, qw) : 1;
      if (cosine < leastCosine) continue;
      const gapAhead = squaredGap(rows, row, x, y, z);
      const gapBack = squaredGap(rows, row + inverseAt, m[7], m[8], m[9]);
      if (gapAhead > ahead && gapBack > back) continue;
      if (!this.ranks) return 0;
      const gap = gapBack <= back && gapBack < gapAhead ? gapBack : gapAhead;
      const misfit = gap / ahead + Math.abs(1 - cosine) / (1 - leastCosine);
      if (misfit < best) {
        best = misfit;
        this.vote = votes[index];
        this.squaredGap = gap;
        this.bestCosine = cosine;
      }
    }
    return best;
  }
}

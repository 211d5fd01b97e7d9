import { distance, norm, relative, unflatten } from '@scenewise/geometry';
import type { FlatPose, Symmetry, Vec3 } from '@scenewise/geometry';
import type { Region, Tolerance } from '@scenewise/plugin-api';
import type { Budget } from './budget.js';
import type { Fit } from './gate.js';
import { liesIn } from './regions.js';
import { VoteTable } from './vote-table.js';
import type { Freedom, Measurement } from './vote-table.js';

export interface RegionTableOptions {
  tolerance: Tolerance;
  regions: readonly Region[];
  /** Whether the regions are in the source's frame and hold the target, or the other way round. */
  downward: boolean;
  /** Of the object that they hold. */
  symmetry?: Symmetry | undefined;
}

const inside: Fit = { vote: 0, misfit: 0, squaredGap: 0, cosine: 1 };
/** The work of bringing one pose into the frame of another. */
const frameWork = 4;

/** A relation that regions decide. Its votes lie in them, and serve only to place a hidden end. */
export class RegionTable extends VoteTable {
  override readonly nearest: number = Infinity;
  override readonly farthest: number = 0;
  readonly #options: RegionTableOptions;

  constructor(sourceFromTarget: readonly FlatPose[], options: RegionTableOptions) {
    super(sourceFromTarget, { tolerance: options.tolerance });
    this.#options = options;
    for (const { min, max } of options.regions) {
      const near = min.map((least, axis) => Math.max(least, -max[axis], 0)) as Vec3;
      const far = min.map((least, axis) => Math.max(-least, max[axis])) as Vec3;
      this.nearest = Math.min(this.nearest, norm(near));
      this.farthest = Math.max(this.farthest, norm(far));
    }
  }

  override get freedom(): Freedom {
    const reach = ({ min, max }: Region): number => distance(min, max) / 2;
    const metres = Math.hypot(...this.#options.regions.map(reach));
    return { count: Infinity, spread: { metres, radians: Math.PI } };
  }

  override verify(
    source: Readonly<FlatPose>,
    target: Measurement,
    budget: Budget,
    gate = this.gate,
  ): Fit | undefined {
    budget.spend(1);
    if (!this.reaches(source, target.pose, gate.back)) return undefined;
    // A blurred source asks only for an upper bound.
    if (!gate.ranks) return inside;
    const { regions, downward, symmetry } = this.#options;
    if (!downward && !target.oriented) return undefined;
    budget.spend(frameWork + regions.length);
    const [frame, held] = downward ? [source, target.pose] : [target.pose, source];
    const { position, orientation } = relative(unflatten(frame), unflatten(held));
    const placed = { position, orientation, oriented: target.oriented, symmetry };
    return regions.some((region) => liesIn(region, placed)) ? inside : undefined;
  }
}

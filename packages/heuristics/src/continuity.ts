import { flatten, relativeOrientationInto, relativePositionInto } from '@scenewise/geometry';
import type { FlatPose } from '@scenewise/geometry';
import type { Heuristic, Trajectory } from '@scenewise/plugin-api';

/** Objects nearer than this coincide, and have no direction from each other. */
const coincidentMetres = 1e-3;

export interface ContinuityOptions {
  /** A turn of the direction from one object to the other by more than this is a break. */
  directionRadians: number;
  /** So is a turn of their relative orientation by more than this, where it is given. */
  orientationRadians?: number;
  /** The share of steps that must show both objects for the heuristic to have an opinion. */
  together: number;
}

/** Watches the relation of b to a, and compares each step with the one at the last break. */
class BreakWatch {
  readonly #directionCosine: number;
  readonly #orientationCosine: number;
  readonly #now = new Float64Array(7);
  readonly #anchor = new Float64Array(7);
  /** Zero while the anchor has no direction; -1 while there is no anchor. */
  #anchorLength = -1;

  constructor({ directionRadians, orientationRadians = Math.PI }: ContinuityOptions) {
    this.#directionCosine = Math.cos(directionRadians);
    this.#orientationCosine = orientationRadians < Math.PI ? Math.cos(orientationRadians / 2) : 0;
  }

  restart(): void {
    this.#anchorLength = -1;
  }

  breaksAt(worldFromA: FlatPose, worldFromB: FlatPose): boolean {
    const now = this.#now, anchor = this.#anchor; // prettier-ignore
    relativePositionInto(now, 0, worldFromA, worldFromB);
    let length = Math.sqrt(now[0] * now[0] + now[1] * now[1] + now[2] * now[2]);
    if (length < coincidentMetres) length = 0;
    const along = now[0] * anchor[0] + now[1] * anchor[1] + now[2] * anchor[2];
    const lengths = length * this.#anchorLength;
    let broken = lengths > 0 && along < this.#directionCosine * lengths;

    if (this.#orientationCosine > 0) {
      relativeOrientationInto(now, 3, worldFromA, worldFromB);
      const cosine =
        now[3] * anchor[3] + now[4] * anchor[4] + now[5] * anchor[5] + now[6] * anchor[6];
      broken ||= this.#anchorLength >= 0 && Math.abs(cosine) < this.#orientationCosine;
    }
    if (broken || this.#anchorLength < 0 || (this.#anchorLength === 0 && length > 0)) {
      anchor.set(now);
      this.#anchorLength = length;
    }
    return broken;
  }
}

/** H_C of section V-A: one minus the share of steps at which the relation of `b` to `a` breaks. */
export function continuity(options: ContinuityOptions): Heuristic {
  const watch = new BreakWatch(options);
  // Every trajectory is rated against every other, so it is flattened only once.
  const flattened = new WeakMap<Trajectory['poses'], (FlatPose | undefined)[]>();
  const flatOf = ({ poses }: Trajectory): (FlatPose | undefined)[] => {
    const flat = flattened.get(poses) ?? poses.map((pose) => pose && flatten(pose));
    flattened.set(poses, flat);
    return flat;
  };

  return {
    rate(a, b, { starts }) {
      const [posesA, posesB, steps] = [flatOf(a), flatOf(b), a.poses.length];
      let seen = 0;
      let breaks = 0;
      // Nothing is continuous from one demonstration to the next.
      for (const [index, start] of starts.entries()) {
        watch.restart();
        const end = starts.at(index + 1) ?? steps;
        for (let t = start; t < end; t++) {
          const worldFromA = posesA[t], worldFromB = posesB[t]; // prettier-ignore
          if (!worldFromA || !worldFromB) continue;
          seen++;
          if (watch.breaksAt(worldFromA, worldFromB)) breaks++;
        }
      }
      return seen > 0 && seen >= options.together * steps ? 1 - breaks / steps : undefined;
    },
  };
}

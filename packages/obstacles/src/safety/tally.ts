/** Objects are counted by the height of their top, in these bands of metres, and drops apart. */
export const heightBands = [0.05, 0.1, 0.3, Infinity];
/** And by the distance of their nearest point. */
export const rangeBands = [1.5, 3, Infinity];
/** Metres by which a free distance may be off before that counts. */
export const freeSlack = 0.25;
/** Flicker counts within these metres. Farther out, a camera's noise alone moves a wall by as much. */
const near = 3;

export interface Count {
  found: number;
  missed: number;
}

/** How safe the answers to labelled frames are. Only frames with labelled ground count. */
export interface Safety {
  frames: number;
  /** By `heightBands`, and then by `rangeBands`. */
  objects: Count[][];
  /** By `rangeBands`. */
  drops: Count[];
  /** Obstacles and drops that were reported on labelled ground. */
  phantomObstacles: number;
  phantomDrops: number;
  /** The frames in which some bearing is called free well past a labelled hazard. */
  falseFreeFrames: number;
  /** The farthest that each frame is called free past one, summed. */
  falseFreeMetres: number;
  /** The bearings of frames that repeat the labels before them, and those whose free distance jumped. */
  repeatedBearings: number;
  flickeringBearings: number;
}

/** One frame's part, with what flicker is measured by. */
export interface FrameSafety {
  safety: Safety;
  /** Equal for frames with the same labels. */
  scene: number;
  /** Metres, at fixed bearings. NaN where there is no beam. */
  free: Float32Array;
}

export function emptySafety(): Safety {
  const counts = (): Count[] => rangeBands.map(() => ({ found: 0, missed: 0 }));
  return {
    frames: 0,
    objects: heightBands.map(counts),
    drops: counts(),
    phantomObstacles: 0,
    phantomDrops: 0,
    falseFreeFrames: 0,
    falseFreeMetres: 0,
    repeatedBearings: 0,
    flickeringBearings: 0,
  };
}

/** Adds up frames, which must come in their order. */
export class SafetyTally {
  readonly total = emptySafety();
  #last: FrameSafety | undefined;

  add(frame: FrameSafety | undefined): void {
    const [{ total }, last] = [this, this.#last];
    this.#last = frame;
    if (!frame) return;
    addNumbers(total, frame.safety);
    if (last?.scene !== frame.scene) return;
    frame.free.forEach((metres, bearing) => {
      const jump = Math.abs(Math.min(metres, near) - Math.min(last.free[bearing], near));
      if (metres + last.free[bearing] > 0) total.repeatedBearings++;
      if (jump > freeSlack) total.flickeringBearings++;
    });
  }
}

/** Adds each number in `more`, however deep it lies, to its place in `total`. */
export function addNumbers<Counts extends object>(total: Counts, more: Counts): void {
  const sums = total as Record<string, unknown>;
  for (const [key, value] of Object.entries(more) as [string, number | object][]) {
    if (typeof value === 'number') sums[key] = (sums[key] as number) + value;
    else addNumbers(sums[key] as object, value);
  }
}

/** Hazards that were missed, and those that were invented. */
export function errorsOf({ objects, drops, phantomObstacles, phantomDrops }: Safety): number {
  const missed = [...objects.flat(), ...drops].reduce((sum, count) => sum + count.missed, 0);
  return missed + phantomObstacles + phantomDrops;
}

import { optionError } from '@scenewise/errors';
import { createScenewise } from '@scenewise/sdk';
import type {
  Detection,
  ObservedObject,
  OccupancyGrid,
  Pose,
  RangeFrame,
  SceneModel,
} from '@scenewise/sdk';
import { demonstrateTables, generateFlat, Random } from '@scenewise/simulator';
import type { Flat, Shape } from '@scenewise/simulator';
import type { Place, Point } from '../plane.js';
import type { SceneReport } from '../reporting.js';
import { Robot } from '../robot.js';
import type { RobotState } from '../robot.js';
import { scoreRun } from './score.js';
import type { Score } from './score.js';
import { nonAmbiguityRange, SimulatedPlatform, simulatedSightRange } from './simulated-platform.js';

export interface RunOptions {
  /** Chooses the flat and the noise. */
  seed: number;
  /** True by default. */
  predict?: boolean;
}

/**
 * One moment of a run, as plain data that is the caller's to keep. `place`, `trail` and
 * `walker` are true. The rest is in the frame of the robot's odometry, which drifts from the world's.
 */
export interface Snapshot {
  state: RobotState;
  finished: boolean;
  place: Place;
  /** The last camera image and its mask and obstacles; absent before the first step. */
  camera?: { frame: RangeFrame; detection: Detection; worldFromBase: Pose; baseFromCamera: Pose };
  /** The person who walks about, as shapes that are not in the flat's `world`. */
  walker: Shape[];
  /** The robot's own map; absent before the first step. */
  grid?: OccupancyGrid;
  /** Where it has driven, where it plans to, and the view at the end of that. */
  trail: Point[];
  path: Point[];
  goal?: Place;
  /** What it has seen. Boxes from the map have no type. */
  objects: ObservedObject[];
  scenes: SceneReport[];
  score: Score;
}

/** Simulated seconds after which a run is ended. */
export const timeLimit = 600;

/** The flat's scenes, learnt from a demonstration of each. */
export function learnTables(): SceneModel {
  return createScenewise({ tolerance: { metres: 0.15 } }).learn(demonstrateTables(new Random(0)));
}

/** The robot in a seeded flat. The same options give the same run. */
export class SimulatedRun {
  /** The true world, for drawing and scoring. The robot never sees it. */
  readonly flat: Flat;
  readonly #platform: SimulatedPlatform;
  readonly #robot: Robot;

  constructor({ seed, predict }: RunOptions) {
    if (!(Number.isInteger(seed) && seed >= 0 && seed < 2 ** 32))
      throw optionError('seed', seed, 'a whole number from 0 to 4294967295');
    const random = new Random(seed);
    this.flat = generateFlat(random);
    this.#platform = new SimulatedPlatform(this.flat, random);
    this.#robot = new Robot(this.#platform, {
      model: learnTables(),
      sightRange: simulatedSightRange,
      nonAmbiguityRange: nonAmbiguityRange,
      predict,
    });
  }

  get finished(): boolean {
    return this.#robot.isFinished || this.#platform.now() >= timeLimit;
  }

  /** Advances by `chassis.period` seconds, and says whether the run goes on. */
  step(): boolean {
    if (!this.finished) this.#robot.step();
    return !this.finished;
  }

  /** Runs to the end. */
  finish(): Snapshot {
    while (this.step());
    return this.snapshot();
  }

  snapshot(): Snapshot {
    const { state, last, navigator, objects, scenes } = this.#robot;
    const { finished } = this;
    return {
      state,
      finished,
      place: this.#platform.place,
      camera: last && {
        frame: last.reading.frame,
        detection: last.detection,
        worldFromBase: last.reading.worldFromBase,
        baseFromCamera: last.reading.baseFromCamera,
      },
      walker: this.#platform.walker?.shapes ?? [],
      grid: navigator?.terrain.grid,
      trail: [...this.#platform.trail],
      path: finished ? [] : [...(navigator?.path ?? [])],
      goal: finished ? undefined : navigator?.view,
      objects,
      scenes,
      score: scoreRun(this.flat, this.#platform, scenes),
    };
  }
}

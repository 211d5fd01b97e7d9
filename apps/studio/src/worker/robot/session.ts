import { chassis, SimulatedRun } from '@scenewise/robot';
import type { RunOptions, Snapshot } from '@scenewise/robot';

/** What stays the same through a run. */
export interface Setup {
  flat: SimulatedRun['flat'];
  chassis: typeof chassis;
}

/** Milliseconds after which `advance` returns, so that the picture keeps moving. */
const LONGEST_ADVANCE = 150;

/** One run of the sample robot. */
export class RobotSession {
  #run?: SimulatedRun;

  start(options: RunOptions): Setup {
    this.#run = new SimulatedRun(options);
    return { flat: this.#run.flat, chassis };
  }

  /** Takes at least one step, and at most `steps`. */
  advance(steps: number): Snapshot | undefined {
    const until = performance.now() + LONGEST_ADVANCE;
    let left = steps;
    while (this.#run?.step() && --left > 0 && performance.now() < until);
    return this.#run?.snapshot();
  }
}

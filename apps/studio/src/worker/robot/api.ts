import { chassis, SimulatedRun } from '@scenewise/robot';
import type { RunOptions, Snapshot } from '@scenewise/robot';

/** What stays the same through a run. */
export interface Setup {
  flat: SimulatedRun['flat'];
  chassis: typeof chassis;
}

/** Milliseconds after which `advanceRobot` returns, so that the picture keeps moving. */
const longestAdvance = 150;

let run: SimulatedRun | undefined;

/** Puts the robot at the start of a flat. With a refused option, the earlier run goes on. */
export function startRobot(options: RunOptions): Setup {
  run = new SimulatedRun(options);
  return { flat: run.flat, chassis };
}

/** Takes at least one step, and at most `steps`. */
export function advanceRobot(steps: number): Snapshot | undefined {
  const until = performance.now() + longestAdvance;
  let left = steps;
  while (run?.step() && --left > 0 && performance.now() < until);
  return run?.snapshot();
}

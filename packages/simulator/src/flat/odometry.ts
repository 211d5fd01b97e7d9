import { compose, fromRollPitchYaw, identity, invert, toRadians } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { Random } from '../random.js';

/** The largest errors of one robot: shares of each distance and each turn, and radians per second. */
const mostScale = 0.01;
const mostTurnScale = 0.002;
const mostBias = toRadians(1) / 60;
/** The deviation of the heading after one metre, from slip. */
const slipPerMetre = toRadians(0.05);

/** Wheel odometry with a gyroscope. It starts in the world's frame, and drifts away from it. */
export class Odometry {
  /** Takes a true pose to the one that the robot believes in now. */
  odomFromWorld: Pose = identity();
  readonly #random: Random;
  readonly #errors: number[];

  constructor(random: Random) {
    this.#random = random;
    this.#errors = [mostScale, mostTurnScale, mostBias].map((most) => random.uniform(-most, most));
  }

  /** Adds the error of one true motion, which ended at the given place. */
  add(
    { x, y, yaw }: { x: number; y: number; yaw: number },
    metres: number,
    turn: number,
    seconds: number,
  ): void {
    const [scale, turnScale, bias] = this.#errors;
    const slip = this.#random.normal(slipPerMetre * Math.sqrt(Math.abs(metres)));
    const worldFromBase: Pose = { position: [x, y, 0], orientation: fromRollPitchYaw(0, 0, yaw) };
    const error: Pose = {
      position: [scale * metres, 0, 0],
      orientation: fromRollPitchYaw(0, 0, turnScale * turn + bias * seconds + slip),
    };
    this.odomFromWorld = [worldFromBase, error, invert(worldFromBase)].reduce(
      compose,
      this.odomFromWorld,
    );
  }
}

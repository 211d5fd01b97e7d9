import { compose, distance, interpolatePose, toRadians } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { Tolerance } from '@scenewise/plugin-api';
import type { Random } from '../random.js';
import { kitParts } from './inspections.js';
import { localise, moveAll, placed, standing } from './staging.js';
import type { StagedObject, StagedStep } from './staging.js';

export interface RunOptions {
  /** The localiser's root mean square error, as a share of the tolerance. */
  noise: number;
  /** Whether the parts lie on the bench, and are seen on their way, before they are placed. */
  bench: boolean;
  /** Whether a hand hides what is near it, and a twentieth of the other detections is lost. */
  hand: boolean;
}

/** A moment of a run, with the truth about it. */
export interface RunStep extends StagedStep {
  /** The parts that are in their places, by their numbers in the goal. */
  placed: number[];
  /** Whether it is the last moment before the next part is picked up. */
  endsStage: boolean;
  /** Whether the hand is bringing the next part, and hides placed ones on its way. */
  isCovered: boolean;
  worldFromGoal: Pose;
}

export interface StagedAssembly {
  /** The base comes first. */
  goal: StagedObject[];
  tolerance: Tolerance;
  /** By part: those that have to come directly before it. */
  after: number[][];
  /** A random order of the parts that respects `after`. */
  order(): number[];
  run(order: readonly number[], options: RunOptions): RunStep[];
}

const tolerance = { metres: 0.005, radians: toRadians(10) };
/** Tenths of a second: carrying a part, working on it, and reaching for the next. */
const [carrying, working, reaching] = [4, 6, 8];
const [handMetres, lostShare] = [0.07, 0.05];

/** A base and `steps` parts, of which a third are like others, with a branching order. */
export function stagedAssembly(random: Random, steps: number): StagedAssembly {
  const parts = kitParts(random, steps, Math.ceil((2 * steps) / 3));
  const goal = [placed('base', standing(0.15, 0.1, -0.03)), ...parts];
  const after = goal.map((_, part) =>
    part < 3 ? [] : [...new Set([0, 1].map(() => 1 + random.index(part - 1)))],
  );
  const order = (): number[] => {
    const done: number[] = [];
    while (done.length < steps) {
      const isOpen = (part: number): boolean =>
        part > 0 && !done.includes(part) && after[part].every((one) => done.includes(one));
      done.push(random.pick([...goal.keys()].filter(isOpen)));
    }
    return done;
  };
  return {
    goal,
    tolerance,
    after,
    order,
    run: (given, options) => runOf(goal, given, options, random),
  };
}

function runOf(
  goal: readonly StagedObject[],
  order: readonly number[],
  { noise, bench, hand }: RunOptions,
  random: Random,
): RunStep[] {
  const worldFromGoal = compose(standing(0, 0, 1), random.pose(0.3));
  const loose = goal.map((_, part) =>
    standing(0.5 + 0.07 * (part % 5), 0.07 * Math.floor(part / 5), -0.03, random.uniform(0, 360)),
  );
  const error = { metres: noise * tolerance.metres, radians: noise * tolerance.radians };
  const steps: RunStep[] = [];
  const show = (
    done: readonly number[],
    held?: { part: number; pose: Pose },
    endsStage = false,
  ): void => {
    let isAnyCovered = false;
    const objects = goal.flatMap((object, part) => {
      const isPlaced = part === 0 || done.includes(part);
      const pose = isPlaced ? object : part === held?.part ? held.pose : loose[part];
      const isCovered =
        held &&
        (isPlaced || part !== held.part) &&
        distance(pose.position, held.pose.position) < handMetres;
      isAnyCovered ||= hand && isPlaced && isCovered === true && !done.includes(held.part);
      const isHidden = hand && (isCovered === true || random.uniform() < lostShare);
      return (isPlaced || bench) && !isHidden
        ? { ...object, position: pose.position, orientation: pose.orientation }
        : [];
    });
    steps.push({
      scene: 'assembly',
      time: steps.length / 10,
      objects: random.shuffled(localise(moveAll(objects, worldFromGoal), random, error)),
      placed: [...done],
      endsStage,
      isCovered: isAnyCovered,
      worldFromGoal,
    });
  };
  for (let t = 1; t <= reaching; t++) show([], undefined, t === reaching);
  for (const [at, part] of order.entries()) {
    const above = compose(standing(0, 0, 0.03), goal[part]);
    const done = order.slice(0, at + 1);
    for (let t = 1; t <= carrying; t++)
      show(order.slice(0, at), { part, pose: interpolatePose(loose[part], above, t / carrying) });
    for (let t = 0; t < working; t++) show(done, { part, pose: above });
    // The hand often stays where it is until it has to fetch the next part.
    const stays = at < order.length - 1 ? random.index(reaching / 2) : 0;
    for (let t = 1; t <= reaching; t++)
      show(done, t <= stays ? { part, pose: above } : undefined, t === reaching);
  }
  return steps;
}

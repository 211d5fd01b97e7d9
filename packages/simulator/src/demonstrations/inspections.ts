import { add, distance, fromAxisAngle, multiply, scale, toRadians } from '@scenewise/geometry';
import type { Tolerance } from '@scenewise/plugin-api';
import type { Random } from '../random.js';
import { localise, moveAll, placed, standing } from './staging.js';
import type { StagedObject, StagedStep } from './staging.js';

/** A kit whose estimator may be as noisy as its tolerance is wide. */
export interface NoisyKit {
  recording: StagedStep[];
  tolerance: Tolerance;
  /** Looks at one kit from anywhere. One of its parts is shifted or turned by `fault` times the tolerance. */
  inspect: (fault: number, looks?: number) => { objects: StagedObject[] }[];
}

/** Parts that lie at least 4 cm apart, on a tray of 30 by 20 cm. */
export function kitParts(random: Random, count: number, types = count): StagedObject[] {
  const parts: StagedObject[] = [];
  while (parts.length < count) {
    const pose = standing(
      random.uniform(0, 0.3),
      random.uniform(0, 0.2),
      random.uniform(0, 0.02),
      random.uniform(0, 360),
    );
    if (parts.every(({ position }) => distance(position, pose.position) >= 0.04))
      parts.push(placed(`part-${parts.length % types}`, pose));
  }
  return parts;
}

/**
 * 4 to 12 parts, in half of the kits some alike, taught from 1 to 100 snapshots. The root mean square of
 * the noise is `noiseShare` times the tolerance, in the teaching too.
 */
export function noisyKit(
  random: Random,
  noiseShare: number,
  steps = random.pick([1, 3, 10, 30, 100]),
): NoisyKit {
  const count = 4 + random.index(9);
  const parts = kitParts(random, count, random.pick([count, count - 2]));
  const tolerance = { metres: 0.005, radians: toRadians(10) };
  const noise = { metres: noiseShare * tolerance.metres, radians: noiseShare * tolerance.radians };
  const look = (objects: readonly StagedObject[]): { objects: StagedObject[] } => ({
    objects: random.shuffled(localise(moveAll(objects, random.pose(1)), random, noise)),
  });
  return {
    recording: Array.from({ length: steps }, () => ({
      scene: 'kit',
      newDemonstration: true,
      ...look(parts),
    })),
    tolerance,
    inspect(fault, looks = 1) {
      const [at, way] = [random.index(count), random.direction()];
      const { position, orientation } = parts[at];
      const change = random.index(3)
        ? { position: add(position, scale(way, fault * tolerance.metres)) }
        : { orientation: multiply(orientation, fromAxisAngle(way, fault * tolerance.radians)) };
      return Array.from({ length: looks }, () => look(parts.with(at, { ...parts[at], ...change })));
    },
  };
}

/** Vials that stand 2 cm apart, each spun at random, after the tray that holds them. */
export function rack(random: Random, rows: number, columns: number): StagedObject[] {
  const vials = Array.from({ length: rows * columns }, (_, at) =>
    placed(
      'vial',
      standing(
        0.02 * (at % columns),
        0.02 * Math.floor(at / columns),
        0.03,
        random.uniform(0, 360),
      ),
    ),
  );
  return [placed('tray', standing(-0.02, -0.02)), ...vials];
}

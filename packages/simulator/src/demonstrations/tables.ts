import { compose, toRadians } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { Random } from '../random.js';
import { localise, moveAll, placed, standing } from './staging.js';
import type { StagedObject } from './staging.js';

export const tableFaults = ['missing', 'misplaced', 'turned', 'wrong-type', 'extra'] as const;
export type TableFault = (typeof tableFaults)[number];

export interface LaidTable {
  /** In a random order. */
  objects: StagedObject[];
  /** The type of the part concerned, and the plate's place in the setting that has the fault. */
  fault?: { type: string; at: Pose['position'] };
}

export interface StagedTables {
  /** A snapshot of one setting. */
  setting(): StagedObject[];
  /** A table for so many, anywhere in the world. */
  lay(count: number, fault?: TableFault): LaidTable;
}

const places = [
  ['plate', 0, 0],
  ['fork', -0.17, 0],
  ['knife', 0.17, 0],
  ['glass', 0.19, 0.19],
  ['fork', -0.25, 0],
  ['spoon', 0, 0.18],
  ['bowl', -0.21, 0.2],
] as const;
const noise = { metres: 0.004, radians: toRadians(1) };

/** A place setting of 3 to 7 parts, laid in one row, in two that face each other, or round a table. */
export function stagedTables(random: Random): StagedTables {
  const unit = places
    .slice(0, 3 + random.index(5))
    .map(([type, x, y]) =>
      placed(
        type,
        standing(
          x + random.uniform(-0.01, 0.01),
          y + random.uniform(-0.01, 0.01),
          0,
          random.uniform(-10, 10),
        ),
      ),
    );
  const [shape, pitch] = [random.index(3), random.uniform(0.6, 0.8)];
  const seatOf = (seat: number, count: number): Pose => {
    if (shape === 0) return standing(seat * pitch, 0);
    if (shape === 1) return standing((seat >> 1) * pitch, 0.9 * (seat % 2), 0, 180 * (seat % 2));
    const radius = 0.2 + Math.max(0.3, (count * pitch) / (2 * Math.PI));
    return compose(standing(0, 0, 0, (360 * seat) / count), standing(0, -radius));
  };
  const faulty = (part: StagedObject, fault: TableFault): StagedObject[] => {
    const moved = (by: Pose): StagedObject => ({ ...part, ...compose(part, by) });
    const aside = moved(
      compose(standing(0, 0, 0, random.uniform(0, 360)), standing(random.uniform(0.12, 0.2), 0)),
    );
    return {
      missing: [],
      misplaced: [{ ...aside, orientation: part.orientation }],
      turned: [moved(standing(0, 0, 0, random.uniform(60, 300)))],
      'wrong-type': [{ ...part, type: 'napkin' }],
      extra: [part, { ...aside, orientation: part.orientation }],
    }[fault];
  };
  const lay = (count: number, fault?: TableFault): LaidTable => {
    const [world, seat, part] = [random.pose(2), random.index(count), random.index(unit.length)];
    const objects = Array.from({ length: count }, (_, at) =>
      moveAll(
        unit.flatMap((one, k) => (fault && at === seat && k === part ? faulty(one, fault) : one)),
        compose(world, seatOf(at, count)),
      ),
    ).flat();
    const { position: at } = compose(compose(world, seatOf(seat, count)), unit[0]);
    return {
      objects: random.shuffled(localise(objects, random, noise)),
      ...(fault && { fault: { type: unit[part].type, at } }),
    };
  };
  return { setting: () => lay(1).objects, lay };
}

import { add, distance, fromAxisAngle, multiply, scale, toRadians } from '@scenewise/geometry';
import type { Tolerance } from '@scenewise/plugin-api';
import type { Random } from '../random.js';
import { demonstrate, localise, moveAll, placed, standing } from './staging.js';
import type { Script, StagedObject, StagedStep } from './staging.js';

export const kitFaults = ['missing', 'misplaced', 'turned', 'wrong-type', 'extra'] as const;
export type KitFault = (typeof kitFaults)[number];

/** A kit as it is inspected, with the truth about it. */
export interface KitCase {
  objects: StagedObject[];
  /** By part, in the order of the demonstration: its fault, and the object concerned. */
  parts: { status: Exclude<KitFault, 'extra'> | 'ok'; index?: number }[];
  extra: number[];
}

export interface Kit {
  recording: StagedStep[];
  tolerance: Tolerance;
  /** A fresh view of the kit, somewhere in the world and in any order, with this many faults. */
  inspect: (faults: number) => KitCase;
}

/** A cup slides and turns on a tray, and a sweet rolls about in a tin that stands on it. */
export const trayScript: Script = (progress) => [
  {
    ...placed('Tray', standing(0, 0, 0.01)),
    size: [0.6, 0.6, 0.02],
    attributes: { material: 'wood' },
  },
  {
    ...placed('Cup', standing(0.3 * progress - 0.15, 0.1 * progress, 0.07, 90 * progress)),
    size: [0.08, 0.08, 0.1],
    attributes: { colour: 'blue', full: true },
  },
  { ...placed('Tin', standing(0, -0.15, 0.06)), size: [0.2, 0.1, 0.08], attributes: {} },
  {
    ...placed('Sweet', standing(0.1 * progress - 0.05, -0.15, 0.06, 300 * progress)),
    size: [0.02, 0.01, 0.01],
    attributes: { grams: 4, tags: ['mint'] },
  },
];

/** Parts lie at least this many tolerances apart. */
const apart = 5;

/** A kit of 5 to 30 parts, some of them alike, seen with noise of a tenth of its tolerance. */
export function randomKit(random: Random): Kit {
  const count = 5 + random.index(26);
  const tolerance = {
    metres: [0.002, 0.005, 0.01][random.index(3)],
    radians: toRadians([10, 30][random.index(2)]),
  };
  const noise = { metres: tolerance.metres / 10, radians: tolerance.radians / 10 };
  const width = 2 * apart * tolerance.metres * Math.sqrt(count);
  const isFree = (
    objects: readonly StagedObject[],
    position: StagedObject['position'],
    room: number,
  ): boolean =>
    objects.every((object) => distance(object.position, position) >= room * tolerance.metres);
  const parts: StagedObject[] = [];
  while (parts.length < count) {
    const pose = standing(
      random.uniform(0, width),
      random.uniform(0, width),
      0,
      90 * random.index(4),
    );
    if (isFree(parts, pose.position, apart))
      parts.push(placed(`part-${random.index(Math.ceil(0.6 * count))}`, pose));
  }

  const spoil = (part: StagedObject, fault: KitFault): StagedObject[] => {
    if (fault === 'missing') return [];
    if (fault === 'wrong-type') return [{ ...part, type: 'stranger' }];
    if (fault === 'turned') {
      const turn = fromAxisAngle(
        random.direction(),
        random.uniform(1.5 * tolerance.radians, Math.PI),
      );
      return [{ ...part, orientation: multiply(part.orientation, turn) }];
    }
    for (;;) {
      const toOther = scale(
        add(parts[random.index(count)].position, scale(part.position, -1)),
        random.uniform(),
      );
      const way =
        fault === 'extra'
          ? toOther
          : scale(random.direction(), random.uniform(1.5, 3) * tolerance.metres);
      const position = add(part.position, way);
      if (!isFree(parts, position, 1.5)) continue;
      return fault === 'extra'
        ? [part, { ...part, position, type: 'tool' }]
        : [{ ...part, position }];
    }
  };
  const shuffled = <Item>(items: readonly Item[]): Item[] =>
    items
      .map((item) => ({ item, key: random.uniform() }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);

  return {
    recording: demonstrate('kit', () => parts, [1, 3, 20][random.index(3)], random, noise),
    tolerance,
    inspect(faults) {
      const faultOf = new Map(
        shuffled(parts)
          .slice(0, faults)
          .map((part) => [part, kitFaults[random.index(kitFaults.length)]]),
      );
      const seen = parts.map((part) => {
        const fault = faultOf.get(part);
        return fault ? spoil(part, fault) : [part];
      });
      const objects = shuffled(seen.flat());
      return {
        objects: localise(moveAll(objects, random.pose(2)), random, noise),
        parts: parts.map((part, at) => {
          const fault = faultOf.get(part);
          const status = fault === undefined || fault === 'extra' ? 'ok' : fault;
          return status === 'missing'
            ? { status }
            : { status, index: objects.indexOf(seen[at][0]) };
        }),
        extra: seen
          .flatMap((own) => own.slice(1).map((tool) => objects.indexOf(tool)))
          .sort((a, b) => a - b),
      };
    },
  };
}

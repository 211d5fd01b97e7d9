import { snapshotOf } from '@scenewise/acceptance';
import { compose } from '@scenewise/geometry';
import { createSceneTools, formatDefinitions, readDefinitions } from '@scenewise/sdk';
import type { Observation, SceneModel, ScenewiseOptions } from '@scenewise/sdk';
import { demonstrate, localise, moveAll, placed, Random, standing } from '@scenewise/simulator';
import type { StagedObject } from '@scenewise/simulator';

/** A model, and what its scene `kit` is asked. */
export interface Side {
  model: SceneModel;
  observations: Observation[];
}

/** A feature, beside a plain scene of as many parts that is shown the same objects. */
export interface Workload {
  name: string;
  parts: number;
  own: Side;
  plain: Side;
  isLive?: boolean;
}

const tolerance = { metres: 0.01, degrees: 15 };
const noise = { metres: 0.0005, radians: 0.003 };
const observationCount = 100;

export function kitWorkloads(): Workload[] {
  const random = new Random(25);
  return [
    ...[2, 12, 50].flatMap((seats) => units(random, seats)),
    ...[5, 20, 100].flatMap((steps) => assemblies(random, steps)),
    ...[6, 100].flatMap((parts) => [...conditions(random, parts), joint(random, parts)]),
  ];
}

function sideOf(objects: (at: number) => StagedObject[], random: Random): Observation[] {
  return Array.from({ length: observationCount }, (_, at) => ({
    objects: random.shuffled(localise(moveAll(objects(at), random.pose(1)), random, noise)),
  }));
}

/** From three snapshots of each layout. */
function learnt(
  layouts: StagedObject[][],
  random: Random,
  config: ScenewiseOptions = {},
  scene = 'kit',
): SceneModel {
  return createSceneTools({ tolerance, ...config }).learn(
    layouts.flatMap((objects) =>
      [0, 1, 2].map(() => snapshotOf(scene, localise(objects, random, noise))),
    ),
  );
}

/** Every second observation lacks a part. */
const oftenLacking =
  (objects: StagedObject[], random: Random) =>
  (at: number): StagedObject[] =>
    at % 2 ? objects.toSpliced(random.index(objects.length), 1) : objects;

/** On a grid of 6 cm, and a third of them like others. */
function partsOf(random: Random, count: number): StagedObject[] {
  return Array.from({ length: count }, (_, at) =>
    placed(
      `part-${at % Math.ceil((2 * count) / 3)}`,
      standing(0.06 * (at % 10), 0.06 * Math.floor(at / 10), 0, random.uniform(0, 360)),
    ),
  );
}

function units(random: Random, seats: number): Workload[] {
  const setting = [
    placed('plate', standing(0, 0)),
    placed('fork', standing(-0.17, 0)),
    placed('knife', standing(0.17, 0)),
    placed('glass', standing(0.19, 0.19)),
  ];
  const tableFor = (count: number): StagedObject[] =>
    Array.from({ length: count }, (_, at) =>
      moveAll(setting, standing(0.7 * (at >> 1), 0.9 * (at % 2), 0, 180 * (at % 2))),
    ).flat();
  const table = tableFor(seats);
  const observations = sideOf(oftenLacking(table, random), random);
  const plain = { model: learnt([table], random), observations };
  const scenes = { kit: { repeats: { scene: 'setting', count: seats } } };
  return Object.entries({
    'repeated units': learnt([setting], random, { scenes }, 'setting'),
    'three layouts': learnt([seats / 2, seats, 1.5 * seats].map(tableFor), random),
  }).map(([name, model]) => ({ name, parts: table.length, own: { model, observations }, plain }));
}

function assemblies(random: Random, steps: number): Workload[] {
  const goal = [placed('base', standing(0.03, 0.03, -0.03)), ...partsOf(random, steps)];
  const stageAt = (share: number): StagedObject[] =>
    goal.slice(0, 1 + Math.min(steps, Math.floor(share * (steps + 1))));
  const runs = [0, 1, 2].map(() => demonstrate('kit', stageAt, 3 * goal.length, random, noise));
  const model = createSceneTools({ tolerance, scenes: { kit: { assembly: true } } }).learn(runs);
  const plain = learnt([goal], random);
  return [
    {
      name: 'assembly, every stage',
      observations: sideOf((at) => stageAt(at / (observationCount - 1)), random),
    },
    { name: 'assembly, finished', observations: sideOf(() => goal, random) },
    {
      name: 'assembly, live',
      observations: demonstrate('kit', stageAt, observationCount, random, noise),
      isLive: true,
    },
  ].map(({ observations, ...workload }) => ({
    ...workload,
    parts: goal.length,
    own: { model, observations },
    plain: { model: plain, observations },
  }));
}

function conditions(random: Random, parts: number): Workload[] {
  const values = {
    attributes: { colour: 'red' },
    size: [0.02, 0.02, 0.01],
  } satisfies Partial<StagedObject>;
  const kit = partsOf(random, parts).map((part) => ({ ...part, ...values }));
  const observations = sideOf(oftenLacking(kit, random), random);
  const forAll = <Entry>(entry: Entry): Record<string, Entry> =>
    Object.fromEntries(kit.map(({ type }) => [type, entry]));
  const requires = forAll({
    attributes: values.attributes,
    size: { metres: values.size, within: 0.002 },
  });
  const plain = learnt([kit], random);
  const definitions = readDefinitions(formatDefinitions(plain));
  return Object.entries({
    definition: createSceneTools().learn([], { definitions }),
    'sizes and attributes': learnt([kit], random, { scenes: { kit: { requires } } }),
    'axes off the origin': learnt([kit], random, {
      types: forAll({ symmetry: { axis: [0, 0, 1], fold: 'continuous', origin: [0.01, 0, 0] } }),
    }),
  }).map(([name, model]) => ({
    name,
    parts,
    own: { model, observations },
    plain: { model: plain, observations },
  }));
}

/** The plain scene has the same parts, with its lid shut for good. */
function joint(random: Random, parts: number): Workload {
  const fixed = partsOf(random, parts - 1);
  const boxAt = (degrees: number): StagedObject[] => [
    ...fixed,
    placed('lid', compose(standing(-0.1, 0, 0.1, degrees), standing(0.2, 0))),
  ];
  const model = createSceneTools({
    tolerance,
    heuristics: { kinematic: {} },
    scenes: { kit: { requires: { lid: { joint: { degrees: [-5, 5] } } } } },
  }).learn(demonstrate('kit', (share) => boxAt(90 * share), 60, random, noise));
  const observations = sideOf((at) => boxAt(40 * (at % 2)), random);
  return {
    name: 'a bound on a joint',
    parts,
    own: { model, observations },
    plain: { model: learnt([boxAt(0)], random), observations },
  };
}

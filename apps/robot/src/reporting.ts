import { distance } from '@scenewise/geometry';
import type { ObservedObject, Pose, Recognition, SceneModel, Vec3 } from '@scenewise/sdk';

export interface FoundObject {
  type: string;
  position: Vec3;
  /** Whether it had no label, and the scene told what it is. */
  inferred: boolean;
}

export interface MissingObject {
  type: string;
  /** Where it belongs, likeliest first. Empty without prediction, and while its scene is unseen. */
  expected: { position: Vec3; weight: number }[];
}

export interface SceneReport {
  scene: string;
  /** `wrong` has an object out of place; `incomplete` only lacks some. */
  verdict: 'right' | 'wrong' | 'incomplete' | 'unseen';
  confidence: number;
  pose?: Pose;
  inPlace: FoundObject[];
  outOfPlace: (FoundObject & MissingObject)[];
  missing: MissingObject[];
  /** For an unseen scene: objects that no other scene has a use for. It takes two to recognise it. */
  glimpsed: FoundObject[];
}

/** An object this many metres from a scene's nearest member is not on its table. */
const SAME_TABLE = 1.5;

/** What is in place, out of place and missing in the best instance of each of the model's scenes. */
export function reportScenes(
  model: SceneModel,
  objects: readonly ObservedObject[],
  { scenes }: Recognition,
): SceneReport[] {
  const best = model.scenes.map(({ name }) => scenes.find(({ scene }) => scene === name));
  const taken = new Set(
    best.flatMap((instance) => instance?.members.map(({ index }) => index) ?? []),
  );
  const strays = new Set(objects.filter((_, index) => !taken.has(index)));

  return best.map((instance, at) =>
    instance ? reportSeen(instance, objects, strays) : reportUnseen(model, at, objects),
  );
}

/** Takes the objects that it finds out of place from `strays`. */
function reportSeen(
  instance: Recognition['scenes'][number],
  objects: readonly ObservedObject[],
  strays: Set<ObservedObject>,
): SceneReport {
  const inPlace = instance.members.map(({ index, type }) => {
    return { type, position: objects[index].position, inferred: !objects[index].type };
  });
  const isOnTable = ({ position }: ObservedObject): boolean =>
    inPlace.some((member) => distance(member.position, position) < SAME_TABLE);
  const outOfPlace: SceneReport['outOfPlace'] = [];
  const missing: MissingObject[] = [];
  for (const { type, poses = [] } of instance.missing) {
    const expected = poses.map(({ position, weight }) => ({ position, weight }));
    const stray = [...strays].find((object) => object.type === type && isOnTable(object));
    if (stray && strays.delete(stray))
      outOfPlace.push({ type, position: stray.position, inferred: false, expected });
    else missing.push({ type, expected });
  }
  const verdict = outOfPlace.length > 0 ? 'wrong' : missing.length > 0 ? 'incomplete' : 'right';
  const { scene, confidence, pose } = instance;
  return { scene, verdict, confidence, pose, inPlace, outOfPlace, missing, glimpsed: [] };
}

function reportUnseen(
  { scenes }: SceneModel,
  at: number,
  objects: readonly ObservedObject[],
): SceneReport {
  const isOwn = (type: string): boolean =>
    scenes.every(({ roles }, index) => (index === at) === roles.some((role) => role.type === type));
  return {
    scene: scenes[at].name,
    verdict: 'unseen',
    confidence: 0,
    inPlace: [],
    outOfPlace: [],
    missing: scenes[at].roles.map(({ type }) => ({ type, expected: [] })),
    glimpsed: objects.flatMap(({ type, position }) =>
      type && isOwn(type) ? { type, position, inferred: false } : [],
    ),
  };
}

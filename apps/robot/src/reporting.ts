import { distance } from '@scenewise/geometry';
import type {
  Check,
  Checker,
  ObservedObject,
  Pose,
  Recognition,
  RoleCheck,
  RoleStatus,
  SceneInstance,
  SceneModel,
  Vec3,
} from '@scenewise/sdk';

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
  /** `right` has no fault, though labels may have been inferred. `wrong` has an object out of place or extra; `incomplete` only lacks some. */
  verdict: 'right' | 'wrong' | 'incomplete' | 'unseen';
  confidence: number;
  pose?: Pose;
  inPlace: FoundObject[];
  outOfPlace: (FoundObject & MissingObject)[];
  missing: MissingObject[];
  /** Objects on the table that the scene has no role for, unless it allows them. */
  extra: FoundObject[];
  /** For an unseen scene: objects that no other scene has a use for. It takes two to recognise it. */
  glimpsed: FoundObject[];
}

/** An object this many metres from a scene's nearest member is not on its table. */
const sameTable = 1.5;

/** Checks the table of the best instance of each of the model's scenes. `checkers` is by scene. */
export function reportScenes(
  model: SceneModel,
  checkers: readonly Checker[],
  objects: readonly ObservedObject[],
  { scenes }: Recognition,
): SceneReport[] {
  const best = model.scenes.map(({ name }) => scenes.find(({ scene }) => scene === name));
  const taken = best.flatMap(
    (instance) => instance?.members.map(({ index }) => objects[index]) ?? [],
  );
  const strays = objects.filter((object) => object.type && !taken.includes(object));

  return best.map((instance, at) => {
    if (!instance) return reportUnseen(model, at, objects);
    const members = instance.members.map(({ index }) => objects[index]);
    const isOnTable = ({ position }: ObservedObject): boolean =>
      members.some((member) => distance(member.position, position) < sameTable);
    const onTable = [...members, ...strays.filter(isOnTable)];
    const check = checkers[at].check({ objects: onTable });
    return reportSeen(model.scenes[at], instance, check, onTable);
  });
}

/** What the check lacks may only not have been seen yet, so it is sought at all of its predicted places. */
function reportSeen(
  { allowExtra }: SceneModel['scenes'][number],
  instance: SceneInstance,
  { verdict: checked, roles, extra: unaccounted }: Check,
  objects: readonly ObservedObject[],
): SceneReport {
  const withStatus = (...statuses: RoleStatus[]): RoleCheck[] =>
    roles.filter(({ status }) => statuses.includes(status));
  const found = ({ type, index = 0 }: Pick<RoleCheck, 'type' | 'index'>): FoundObject => ({
    type,
    position: objects[index].position,
    inferred: !objects[index].type,
  });
  const sought = ({ role, type }: RoleCheck): MissingObject => {
    const poses = instance.missing.find((open) => open.role === role)?.poses ?? [];
    return { type, expected: poses.map(({ position, weight }) => ({ position, weight })) };
  };
  const outOfPlace = withStatus('misplaced', 'turned').map((role) => ({
    ...found(role),
    expected: role.target ? [{ position: role.target.position, weight: 1 }] : [],
  }));
  const missing = withStatus('missing', 'wrong-type').map(sought);
  const extra = (allowExtra ? [] : unaccounted).map((index) =>
    found({ type: objects[index].type ?? '', index }),
  );
  const onlyLacks = outOfPlace.length === 0 && extra.length === 0;
  const verdict = checked !== 'fail' ? 'right' : onlyLacks ? 'incomplete' : 'wrong';
  const { scene, confidence, pose } = instance;
  return {
    scene,
    verdict,
    confidence,
    pose,
    inPlace: withStatus('ok', 'unsure').map(found),
    outOfPlace,
    missing,
    extra,
    glimpsed: [],
  };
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
    extra: [],
    glimpsed: objects.flatMap(({ type, position }) =>
      type && isOwn(type) ? { type, position, inferred: false } : [],
    ),
  };
}

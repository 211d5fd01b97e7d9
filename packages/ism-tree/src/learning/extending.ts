import { quote, ScenewiseError } from '@scenewise/errors';
import type { BeliefKind } from '@scenewise/ism';
import { describeLabel } from '@scenewise/plugin-api';
import type { Trajectory } from '@scenewise/plugin-api';
import { munkres } from 'munkres';
import { inOneGroup, mostRoles, roleOf } from '../model/model.js';
import type {
  GroupMember,
  RigidGroup,
  Role,
  Scene,
  DistanceRanges,
  TreeIsm,
} from '../model/model.js';
import { layoutsOf } from '../prediction/layouts.js';
import { Recognizer } from '../search/recognizer.js';
import { warnOfStrays } from './confining.js';
import { Freedoms } from './freedoms.js';
import { findGroups, fittedPoses } from './grouping.js';
import type { Evidence } from './evidence.js';
import { findDistances, merged } from './distances.js';
import { addVotes } from './voting.js';

/** How many steps are recognised to tell which of several like objects has which role. */
const askedSteps = 32;

/**
 * The scene with a further demonstration's votes. Its tree stays, and new objects join a new root.
 * Groups and distances give way where the new steps break them.
 */
export function extendScene(
  scene: Scene,
  shown: Evidence,
  beliefs: BeliefKind,
  isStar: boolean,
): Scene {
  const { roles, trajectories } = castOf(scene, shown, beliefs);
  warnOfStrays(scene.isms, { trajectories, warn: shown.warn });
  const newcomers = [...roles.keys()].slice(scene.roles.length);
  const root: TreeIsm = {
    reference: scene.isms.at(-1)?.reference ?? 0,
    relations: newcomers.map((role) => ({ role, votes: [], counts: [], shown: [-1] })),
  };
  const tree = [...scene.isms, ...(newcomers.length > 0 ? [root] : [])];

  const before = layoutsOf(scene).flatMap(({ count, poses }) =>
    new Array<typeof poses>(Math.floor(count)).fill(poses),
  );
  const evidence: Evidence = {
    ...shown,
    isStill: false,
    roles,
    trajectories: trajectories.map((trajectory, role) => ({
      ...trajectory,
      poses: [...before.map((poses) => poses.at(role)), ...trajectory.poses],
    })),
    cameras: [...before.map(() => undefined), ...shown.cameras],
    stretches: [...before.map((_, step) => -1 - step), ...shown.stretches],
  };
  const wasRigid = inOneGroup(scene.groups);
  const groups = findGroups(evidence, wasRigid).map((group) => noTighterThan(group, scene.groups));
  const poses = fittedPoses(groups, evidence).map((own) => own.slice(before.length));
  const isms = addVotes({ ...scene, roles, isms: tree }, poses);

  const kindOf = new Freedoms(roles, isms, isStar).distanceKinds(groups);
  const rangesOf = (a: number, b: number): DistanceRanges | undefined =>
    scene.ties.find(({ roles: ends }) => ends[0] === a && ends[1] === b);
  // The remembered steps are too few to show that a pair which was left free is not.
  const ties = findDistances(evidence, isms, (a, b) =>
    rangesOf(a, b) || wasRigid(a, b) || b >= scene.roles.length ? kindOf(a, b) : 'none',
  ).map(({ roles: ends, ranges }) => ({
    roles: ends,
    ranges: merged([...ranges, ...(rangesOf(...ends)?.ranges ?? [])], scene.tolerance.metres),
  }));
  return { ...scene, steps: scene.steps + shown.stretches.length, roles, isms, groups, ties };
}

/** The known roles and then the new ones, each with its new trajectory, which may show nothing. */
function castOf(
  scene: Scene,
  shown: Evidence,
  beliefs: BeliefKind,
): { roles: Role[]; trajectories: Trajectory[] } {
  const known = matchRoles(scene, shown.trajectories);
  const added = [...shown.trajectories.keys()].filter(
    (at) => !known.includes(shown.trajectories[at]),
  );
  if (known.length + added.length > mostRoles) {
    throw new ScenewiseError(
      'invalid-input',
      `it would have more than ${mostRoles} objects, which is the limit.`,
    );
  }
  const bare = scene.roles.find((role, at) => known[at]?.unoriented && !role.unoriented);
  if (bare) {
    throw new ScenewiseError(
      'invalid-input',
      `${quote(describeLabel(bare))} was learnt with an orientation, but the new steps give it none. Learn all recordings at once instead.`,
    );
  }
  const unseen = shown.stretches.map(() => undefined);
  const trajectories = [
    ...scene.roles.map((role, at) => ({ ...role, poses: known[at]?.poses ?? unseen })),
    ...added.map((at) => shown.trajectories[at]),
  ];
  const byFrequency = beliefs === 'frequency' || scene.roles.some(({ belief }) => belief < 1);
  const roles = [...scene.roles, ...added.map((at) => roleOf(shown.roles[at], 0))].map(
    (role, at) => {
      const sightings = role.belief * scene.steps + trajectories[at].poses.filter(Boolean).length;
      return roleOf(role, byFrequency ? Math.min(1, sightings / (scene.steps + unseen.length)) : 1);
    },
  );
  return { roles, trajectories };
}

/** The remembered steps have lost their noise, so what was learnt of it is kept. */
function noTighterThan({ members }: RigidGroup, earlier: readonly RigidGroup[]): RigidGroup {
  const sizeOf = (member?: GroupMember): number => Math.hypot(...(member?.noise?.metres ?? [0]));
  return {
    members: members.map((member) => {
      const old = earlier
        .flatMap((group) => group.members)
        .find(({ role }) => role === member.role);
      const { metres, radians } = old?.tolerance ?? member.tolerance;
      const { role, pose, tolerance } = member;
      return {
        ...(old && sizeOf(old) > sizeOf(member) ? { ...old, role, pose } : member),
        tolerance: {
          metres: Math.max(metres, tolerance.metres),
          radians: Math.max(radians, tolerance.radians),
        },
      };
    }),
  };
}

/** Each role's trajectory, one to one: by label, and among like labels by what is recognised. */
function matchRoles(scene: Scene, trajectories: readonly Trajectory[]): (Trajectory | undefined)[] {
  const costs = scene.roles.map((role) =>
    trajectories.map(({ type, id }): number =>
      type !== role.type ? 0 : id === role.id ? -2 : id === '' || role.id === '' ? -1 : 0,
    ),
  );
  const recognizer = new Recognizer({ scenes: [scene] }, { minConfidence: 0 });
  const { length } = trajectories[0].poses;
  for (let t = 0; t < length; t += Math.ceil(length / askedSteps)) {
    const seen = trajectories.flatMap(({ type, id, poses }, at) => {
      const pose = poses[t];
      return pose ? [{ type, id, ...pose, at }] : [];
    });
    // A partial match of a new layout can mislead; then the like objects are asked alone.
    const alike = seen.filter((object) =>
      seen.some((other) => other !== object && other.type === object.type),
    );
    for (const objects of [seen, alike]) {
      const members = recognizer.recognize({ objects }).scenes.at(0)?.members ?? [];
      if (objects === seen && members.length < seen.length && alike.length > 0) continue;
      for (const { role, index } of members) costs[role][objects[index].at] -= 1 / (2 * askedSteps);
      break;
    }
  }
  const matched: (Trajectory | undefined)[] = scene.roles.map(() => undefined);
  for (const [role, at] of munkres(costs))
    if (costs[role][at] < 0) matched[role] = trajectories[at];
  return matched;
}

import { ScenewiseError } from '@scenewise/errors';
import { invert, relative, unflatten } from '@scenewise/geometry';
import { fillGaps, learnRelation, usualVote } from '@scenewise/ism';
import type { BeliefKind } from '@scenewise/ism';
import type { Trajectory } from '@scenewise/plugin-api';
import { munkres } from 'munkres';
import { jointValues } from './generalising.js';
import { mostRoles, roleOf } from './model.js';
import type { Scene, TreeIsm, TreeRelation } from './model.js';
import { Recognizer } from './recognizer.js';
import { remember } from './step-sets.js';

type Poses = Trajectory['poses'];

/** How many steps are recognised to tell which of several like objects has which role. */
const askedSteps = 32;

/** The scene with a further demonstration's votes. Its tree stays; new objects join a new root. */
export function extendScene(
  scene: Scene,
  trajectories: readonly Trajectory[],
  beliefs: BeliefKind,
): Scene {
  const known = matchRoles(scene, trajectories);
  const newcomers = trajectories.filter((trajectory) => !known.includes(trajectory));
  if (known.length + newcomers.length > mostRoles) {
    throw new ScenewiseError(
      'invalid-input',
      `it would have more than ${mostRoles} objects, which is the limit.`,
    );
  }
  const unseen: Poses = trajectories[0].poses.map(() => undefined);
  const poses = [...known, ...newcomers].map((trajectory) => trajectory?.poses ?? unseen);
  const steps = scene.steps + unseen.length;

  const byFrequency = beliefs === 'frequency' || scene.roles.some(({ belief }) => belief < 1);
  const roles = [...scene.roles, ...newcomers.map((newcomer) => roleOf(newcomer, 0))].map(
    (role, index) => {
      const sightings = role.belief * scene.steps + poses[index].filter(Boolean).length;
      return roleOf(role, byFrequency ? Math.min(1, sightings / steps) : 1);
    },
  );

  const root: TreeIsm = {
    reference: scene.isms.at(-1)?.reference ?? 0,
    relations: newcomers.map((_, index) => ({
      role: known.length + index,
      votes: [],
      counts: [],
      shown: [-1],
    })),
  };
  const isms = [...scene.isms, ...(newcomers.length > 0 ? [root] : [])].map((ism) => {
    for (const relation of ism.relations) {
      const usual =
        relation.votes.length > 0
          ? invert(unflatten(relation.votes[usualVote(relation)]))
          : undefined;
      poses[ism.reference] = fillGaps(poses[ism.reference], poses[relation.role], usual);
    }
    const extend = (relation: TreeRelation): TreeRelation =>
      extendRelation(scene, relation, poses[ism.reference], poses[relation.role]);
    return { ...ism, relations: ism.relations.map(extend) };
  });
  return { ...scene, steps, roles, isms };
}

function extendRelation(
  { steps, tolerance }: Scene,
  relation: TreeRelation,
  reference: Poses,
  object: Poses,
): TreeRelation {
  const relatives = object.map((pose, t) => pose && reference[t] && relative(reference[t], pose));
  const { votes, counts, shown } = learnRelation(relatives, tolerance, relation);
  const before = Array.from(
    { length: steps },
    (_, t) => relation.shown.at(Math.floor((t * relation.shown.length) / steps)) ?? -1,
  );
  const extended = { ...relation, votes, counts, shown: remember([...before, ...shown]) };
  if (!relation.joint) return extended;
  const { values } = relation.joint;
  const added = jointValues(votes.slice(values.length), relation, relation.joint, tolerance);
  return { ...extended, joint: { ...relation.joint, values: [...values, ...added] } };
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

import { angleBetween, compose, norm, quantile, relative } from '@scenewise/geometry';
import type { Tolerance } from '@scenewise/plugin-api';
import { fewestSteps } from '../cleaning/whiteness.js';
import { edgesOf } from '../model/model.js';
import type { Scene, TreeRelation } from '../model/model.js';
import { greatest, sampleOf } from '../statistics.js';
import { isGiven } from './evidence.js';
import type { Evidence } from './evidence.js';

/**
 * The noise of objects that move, from how their relations stray from an even motion over three steps.
 * Snapshots cannot show it, so there that of the rigid groups stands in. A fitted tolerance needs none,
 * since it was chosen to clear the noise.
 */
export function jitterIn(scene: Scene, evidence: Evidence): Tolerance | undefined {
  const members = scene.groups.flatMap((group) => group.members);
  const isLoose = (role: number): boolean => !members.some((member) => member.role === role);
  if (![...scene.roles.keys()].some((role) => isLoose(role) && isGiven(evidence, role, 'metres')))
    return undefined;
  return jitterOf(scene, evidence);
}

/** A bound on a joint was not chosen to clear the noise, so each hinge and slider keeps it. */
export function withJointNoise(scene: Scene, evidence: Evidence): Scene {
  const moves = ({ joint }: TreeRelation): boolean => joint !== undefined && joint.kind !== 'rigid';
  const noise =
    edgesOf(scene.isms).some(({ relation }) => moves(relation)) && jitterOf(scene, evidence);
  if (!noise) return scene;
  const noted = (one: TreeRelation): TreeRelation =>
    one.joint && moves(one) ? { ...one, joint: { ...one.joint, noise } } : one;
  return {
    ...scene,
    isms: scene.isms.map((ism) => ({ ...ism, relations: ism.relations.map(noted) })),
  };
}

function jitterOf(scene: Scene, evidence: Evidence): Tolerance | undefined {
  const { trajectories, stretches } = evidence;
  const members = scene.groups.flatMap((group) => group.members);
  const [lengths, angles]: number[][] = [[], []];
  for (const { reference, relation } of edgesOf(scene.isms)) {
    const [a, b] = [trajectories[reference], trajectories[relation.role]];
    for (const step of sampleOf([...stretches.keys()], 256)) {
      const poses = [step - 1, step, step + 1].flatMap((t) => {
        const [from, to] = [a.poses[t], b.poses[t]];
        return from && to && stretches[t] === stretches[step] ? relative(from, to) : [];
      });
      if (poses.length < 3) continue;
      const [before, now, after] = poses;
      lengths.push(Math.abs(norm(before.position) - 2 * norm(now.position) + norm(after.position)));
      if (!a.unoriented && !b.unoriented)
        angles.push(
          angleBetween(compose(now, relative(before, now)).orientation, after.orientation),
        );
    }
  }
  // A second difference of a pair has twelve variances. The medians are those of one axis, and of three.
  if (lengths.length >= fewestSteps)
    return {
      metres: quantile(lengths, 1 / 2) / 0.674 / Math.sqrt(12),
      radians: quantile(angles, 1 / 2) / 1.54 / Math.sqrt(12),
    };
  const noises = members.flatMap(({ noise }) => noise ?? []);
  if (noises.length === 0) return undefined;
  const usual = (unit: keyof Tolerance): number =>
    quantile(
      noises.map((noise) => greatest(noise[unit])),
      1 / 2,
    );
  return { metres: usual('metres'), radians: usual('radians') };
}

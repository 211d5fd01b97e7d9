import {
  add,
  angleBetweenVectors,
  conjugate,
  normalize,
  quantile,
  rotate,
  scale,
} from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import { rootOf } from '../model/model.js';
import type { Scene, Stance } from '../model/model.js';
import type { Evidence } from './evidence.js';
import { fittedPoses } from './grouping.js';

/** How the scene stood, if the steps or the configuration say which way is up. */
export function stanceOf(
  scene: Scene,
  evidence: Evidence,
  ups: readonly (Vec3 | undefined)[],
  world = scene.up?.world,
): Stance | undefined {
  const root = rootOf(scene);
  // A scene that was learnt earlier has other roles than these steps, and keeps its stance.
  if (scene.roles !== evidence.roles || !(world ?? ups.some(Boolean))) return scene.up;
  const shown = fittedPoses(scene.groups, evidence)[root].flatMap((pose, step) => {
    const up = ups[step] ?? world;
    return pose && up ? [rotate(conjugate(pose.orientation), normalize(up))] : [];
  });
  if (shown.length === 0) return undefined;
  const sum = shown.reduce(add);
  const direction = normalize(add(sum, scale(shown[0], 1e-6)));
  // One odd snapshot among many widens nothing.
  const radians = quantile(
    shown.map((up) => angleBetweenVectors(up, direction)),
    0.9,
  );
  return { ...(world && { world }), direction, radians };
}

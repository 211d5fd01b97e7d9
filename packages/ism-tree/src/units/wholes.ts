import type { Repeats, Scene } from '../model/model.js';
import type { SceneInstance } from '../search/instance.js';
import { inRows } from './counting.js';

/** The instances, with a scene's units put together, or with only the best of its variants that share objects. */
export function wholesOf(
  scene: Scene,
  instances: SceneInstance[],
  minConfidence: number,
): SceneInstance[] {
  const own = instances.filter((one) => one.scene === scene.name);
  if (own.length === 0) return instances;
  const wholes = scene.repeats
    ? [joined(own, scene.repeats, scene.tolerance.metres)]
    : bestVariants(own);
  return [
    ...wholes.filter(({ confidence }) => confidence >= minConfidence),
    ...instances.filter((one) => one.scene !== scene.name),
  ].sort((a, b) => b.confidence - a.confidence);
}

function joined(found: SceneInstance[], { least, most }: Repeats, metres: number): SceneInstance {
  const units = inRows(found.slice(0, most), ({ pose }) => pose.position, metres);
  const all = <Item>(itemsOf: (unit: SceneInstance) => Item[]): Item[] =>
    units.flatMap((unit, at) => itemsOf(unit).map((item) => ({ ...item, unit: at + 1 })));
  return {
    ...units[0],
    confidence: units.reduce((sum, one) => sum + one.confidence, 0) / Math.max(least, units.length),
    members: all(({ members }) => members),
    missing: all(({ missing }) => missing),
    joints: all(({ joints }) => joints),
  };
}

function bestVariants(found: SceneInstance[]): SceneInstance[] {
  const taken = new Set<number>();
  return found
    .sort((a, b) => b.members.length - a.members.length || b.confidence - a.confidence)
    .filter(({ members }) => {
      if (members.some(({ index }) => taken.has(index))) return false;
      for (const { index } of members) taken.add(index);
      return true;
    });
}

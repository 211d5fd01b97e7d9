import { angleBetween, distance, normalizeRotation } from '@scenewise/geometry';
import { defaultTolerance } from '@scenewise/ism';
import { isHeldOut } from '@scenewise/ism-tree';
import type { Pose, Recognizer, Recording } from '@scenewise/sdk';
import { localise, moveAll, Random } from '@scenewise/simulator';
import type { StagedStep } from '@scenewise/simulator';
import { instancesOf } from './scene-cases.js';
import type { SceneCase } from './scene-cases.js';

/** For each removed object, the rank from 0 of the first prediction within tolerance, or -1. */
export function predictionRanks(recognizer: Recognizer, cases: readonly SceneCase[]): number[] {
  return cases.flatMap((sceneCase) => {
    const missing = instancesOf(sceneCase, recognizer.recognize(sceneCase)).at(0)?.missing ?? [];
    return (sceneCase.expect.removed ?? []).map((removed) => {
      const hits = ({ position, orientation }: Pose): boolean =>
        distance(position, removed.position) <= defaultTolerance.metres &&
        angleBetween(orientation, normalizeRotation(removed.orientation)) <=
          defaultTolerance.radians;
      return (
        missing
          .find(({ type, id }) => type === removed.type && id === removed.id)
          ?.poses?.findIndex(hits) ?? -1
      );
    });
  });
}

export function predictionShares(ranks: readonly number[]): {
  objects: number;
  first: number;
  firstTen: number;
} {
  const shareWithin = (count: number): number =>
    ranks.filter((rank) => rank >= 0 && rank < count).length / ranks.length;
  return { objects: ranks.length, first: shareWithin(1), firstTen: shareWithin(10) };
}

/** Three quarters of each scene to learn from, and the other steps with up to half their objects removed. */
export function holdOut(recording: Recording): { shown: Recording; cases: SceneCase[] } {
  const random = new Random(4);
  const [shown, cases]: [StagedStep[], SceneCase[]] = [[], []];
  for (const scene of new Set(recording.map((step) => step.scene))) {
    const steps = recording.filter((step) => step.scene === scene) as StagedStep[];
    shown.push(...steps.filter((_, t) => !isHeldOut(t, steps.length)));
    for (const step of steps.filter(
      (held, t) => isHeldOut(t, steps.length) && held.objects.length > 2,
    )) {
      const objects = random.shuffled(localise(moveAll(step.objects, random.pose(3)), random));
      const removed = objects.splice(0, 1 + random.index(objects.length >> 1));
      cases.push({ kind: 'missing', objects, expect: { scene, instances: [], removed } });
    }
  }
  return { shown, cases };
}

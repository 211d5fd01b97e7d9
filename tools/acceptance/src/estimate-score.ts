import { add, scale } from '@scenewise/geometry';
import { createScenewise } from '@scenewise/sdk';
import type { RecordedStep } from '@scenewise/sdk';
import { openRecording } from '@scenewise/sdk/node';
import { Random } from '@scenewise/simulator';

/** How far from the middle of an image's objects a randomised one is put, along each axis. */
const tableReach = 0.2;

/** Learns the first half of each scene's images in a BOP result file, and recognises the rest. */
export async function scoreEstimates(
  path: string,
): Promise<Record<'roles' | 'images' | 'rightFirst' | 'randomisedAccepted', number>> {
  const recording = await openRecording(path);
  const scenes = [...new Set(recording.map(({ scene }) => scene))].map((name) =>
    recording.filter(({ scene }) => scene === name),
  );
  const scenewise = createScenewise();
  const model = scenewise.learn(scenes.flatMap((steps) => steps.slice(0, steps.length >> 1)));
  const recognizer = scenewise.recognizer(model);
  const rest = scenes.flatMap((steps) => steps.slice(steps.length >> 1));

  const random = new Random(1);
  const randomised = ({ objects }: RecordedStep): Pick<RecordedStep, 'objects'> => {
    const middle = scale(objects.map(({ position }) => position).reduce(add), 1 / objects.length);
    const poses = objects.map(() => random.pose(tableReach));
    return {
      objects: objects.map((object, index) => ({
        ...object,
        ...poses[index],
        position: add(middle, poses[index].position),
      })),
    };
  };
  return {
    roles: model.scenes.reduce((sum, { roles }) => sum + roles.length, 0),
    images: rest.length,
    rightFirst: rest.filter((step) => recognizer.recognize(step).scenes.at(0)?.scene === step.scene)
      .length,
    randomisedAccepted: rest.filter(
      (step) => (recognizer.recognize(randomised(step)).scenes.at(0)?.confidence ?? 0) >= 0.5,
    ).length,
  };
}

import { add, scale } from '@scenewise/geometry';
import { createScenewise } from '@scenewise/sdk';
import type { RecordedStep } from '@scenewise/sdk';
import { openRecording } from '@scenewise/sdk/node';
import { Random } from '@scenewise/simulator';

/** How far from the middle of an image's objects a randomised one is put, along each axis. */
const tableReach = 0.2;

/** Which half of a scene's images is learnt. */
export const halves = {
  first: (image: number, images: number): boolean => image < images >> 1,
  even: (image: number): boolean => image % 2 === 0,
  odd: (image: number): boolean => image % 2 === 1,
};

/** Learns half of each scene's images in a BOP result file, and recognises the rest. */
export async function scoreEstimates(
  path: string,
  half: keyof typeof halves = 'first',
  config?: Parameters<typeof createScenewise>[0],
): Promise<
  Record<'roles' | 'images' | 'rightFirst' | 'incomplete' | 'randomisedAccepted', number>
> {
  const recording = await openRecording(path);
  const scenes = [...new Set(recording.map(({ scene }) => scene))].map((name) =>
    recording.filter(({ scene }) => scene === name),
  );
  const scenewise = createScenewise(config);
  const imagesOf = (learnt: boolean): RecordedStep[] =>
    scenes.flatMap((steps) =>
      steps.filter((_, image) => halves[half](image, steps.length) === learnt),
    );
  const model = scenewise.learn(imagesOf(true));
  const recognizer = scenewise.recognizer(model);
  const rest = imagesOf(false);
  const answers = rest.map((step) => recognizer.recognize(step));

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
    rightFirst: answers.filter(({ scenes }, at) => scenes.at(0)?.scene === rest[at].scene).length,
    incomplete: answers.filter(({ incomplete }) => incomplete).length,
    randomisedAccepted: rest.filter(
      (step) => (recognizer.recognize(randomised(step)).scenes.at(0)?.confidence ?? 0) >= 0.5,
    ).length,
  };
}

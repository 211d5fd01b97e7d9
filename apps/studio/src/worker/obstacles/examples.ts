import { cameraWithFieldOfView, toRadians } from '@scenewise/geometry';
import type { SourceFrame } from '@scenewise/sdk';
import {
  chair,
  createTofSensor,
  generateOutdoors,
  generateRoughGround,
} from '@scenewise/simulator';
import { generateTableTop, mountCamera, person, place, pole, Random } from '@scenewise/simulator';
import { solid, table, walls } from '@scenewise/simulator';
import type { Setting, World } from '@scenewise/simulator';
import type { Frames } from '../../documents/obstacles.js';

const FRAMES = 8;
const CAMERA = cameraWithFieldOfView(224, 172, toRadians(65));

/** Metres at which the simulated camera's phase wraps. */
const RANGE = 7.5;

const ROOM: World = {
  shapes: [
    ...place(walls([7, 8, 2.5]), { x: 2.2, y: 0 }),
    ...place(table(), { x: 4.2, y: 1.2, yaw: 1.3 }),
    ...place(chair(), { x: 2.9, y: 0.75, yaw: 2.6 }),
    ...place(person(), { x: 4.3, y: -0.4 }),
    ...place(pole(0.28, 0.45), { x: 3.7, y: -1.5 }),
    ...place([solid('box', [0.3, 0.4, 0.12])], { x: 1.9, y: 0.1, yaw: 0.5 }),
  ],
  drops: [{ position: [2.5, -1], size: [0.8, 0.8], depth: 0.6 }],
};

type Shot = Pick<Setting, 'world' | 'worldFromCamera'>;

const SHOTS: Record<string, (random: Random, index: number) => Shot> = {
  Room: (_, index) => ({
    world: ROOM,
    worldFromCamera: mountCamera({ x: 0.1 * index, height: 0.9, pitch: 0.18, yaw: -0.04 * index }),
  }),
  'Table tops': generateTableTop,
  Outdoors: generateOutdoors,
  'Rough ground': generateRoughGround,
};

export const exampleNames = Object.keys(SHOTS);

/** The room is one camera's stream, as a bag is. The other examples are separate frames. */
export function exampleOf(example: string): Frames {
  const separate = Array.from({ length: FRAMES }, (_, index) => `${example} ${index + 1}`);
  const inputs = example === 'Room' ? [example] : separate;
  return { example, files: [], inputs, settings: { nonAmbiguityRange: String(RANGE) } };
}

/** The frames of a simulated time-of-flight camera. */
export function* exampleFrames(example: string, input: string): Generator<SourceFrame> {
  const sensor = createTofSensor({ camera: CAMERA, nonAmbiguityRange: RANGE });
  const shoot = (index: number): SourceFrame => {
    const random = new Random(index + 1);
    const { world, worldFromCamera } = SHOTS[example](random, index);
    return { frame: sensor.capture(world, worldFromCamera, random).frame };
  };
  if (input !== example) yield shoot(exampleOf(example).inputs.indexOf(input));
  else for (let index = 0; index < FRAMES; index++) yield { ...shoot(index), index };
}

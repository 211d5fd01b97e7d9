import { cameraWithFieldOfView, toRadians } from '@scenewise/geometry';
import type { PlacedFrame } from '@scenewise/sdk';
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

const frames = 8;
const camera = cameraWithFieldOfView(224, 172, toRadians(65));

/** Metres at which the simulated camera's phase wraps. */
const range = 7.5;

const room: World = {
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

const drive = 'Room';
const driveFrames = 24;
const drivePeriod = 0.2;
const mount = { height: 0.9, pitch: 0.18 };

const settings: Record<string, (random: Random) => Pick<Setting, 'world' | 'worldFromCamera'>> = {
  'Table tops': generateTableTop,
  Outdoors: generateOutdoors,
  'Rough ground': generateRoughGround,
};

export const exampleNames = [drive, ...Object.keys(settings)];

/** The room is one camera's stream, as a bag is. The other examples are separate frames. */
export function exampleOf(example: string): Frames {
  const separate = Array.from({ length: frames }, (_, index) => `${example} ${index + 1}`);
  const inputs = example === drive ? [example] : separate;
  return { example, files: [], inputs, settings: { nonAmbiguityRange: String(range) } };
}

/** The frames of a simulated time-of-flight camera. */
export function* exampleFrames(example: string, input: string): Generator<PlacedFrame> {
  const sensor = createTofSensor({ camera: camera, nonAmbiguityRange: range });
  if (example !== drive) {
    const random = new Random(exampleOf(example).inputs.indexOf(input) + 1);
    const { world, worldFromCamera } = settings[example](random);
    yield { frame: sensor.capture(world, worldFromCamera, random).frame };
    return;
  }
  // The robot rolls forward as it looks from right to left, and knows its mount and its pose.
  for (let index = 0; index < driveFrames; index++) {
    const worldFromCamera = mountCamera({ ...mount, x: 0.03 * index, yaw: 0.04 * index - 0.15 });
    const { frame } = sensor.capture(room, worldFromCamera, new Random(index + 1));
    yield {
      frame: { ...frame, time: drivePeriod * index },
      index,
      baseFromCamera: mountCamera(mount),
      world: { frameId: 'odom', worldFromCamera },
    };
  }
}

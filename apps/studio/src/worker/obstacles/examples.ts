import type { SourceFrame } from '@scenewise/sdk';
import {
  createTofSensor,
  generateOutdoors,
  generateRoom,
  generateRoughGround,
  generateTableTop,
  Random,
} from '@scenewise/simulator';
import type { Setting } from '@scenewise/simulator';

const FRAMES = 8;

/** Metres at which the simulated camera's phase wraps. */
export const exampleRange = 7.5;

const SETTINGS: Record<string, (random: Random) => Setting> = {
  Rooms: generateRoom,
  'Table tops': generateTableTop,
  Outdoors: generateOutdoors,
  'Rough ground': generateRoughGround,
};

export const exampleNames = Object.keys(SETTINGS);

/** A few simulated time-of-flight frames, each of another place. */
export function* exampleFrames(name: string): Generator<SourceFrame> {
  const sensor = createTofSensor({ nonAmbiguityRange: exampleRange });
  for (let index = 0; index < FRAMES; index++) {
    const random = new Random(index + 1);
    const { world, worldFromCamera } = SETTINGS[name](random);
    yield { frame: sensor.capture(world, worldFromCamera, random).frame, index };
  }
}

import { cameraWithFieldOfView, toRadians } from '@scenewise/geometry';
import type { JudgedCall } from '@scenewise/obstacles';
import { createScenewise } from '@scenewise/sdk';
import type { DetectOptions, StageReport } from '@scenewise/sdk';
import {
  createDepthSensor,
  createStereoSensor,
  createTofSensor,
  generateHazards,
  generateOutdoors,
  generateRoom,
  Random,
} from '@scenewise/simulator';
import type { Sensor, Setting } from '@scenewise/simulator';
import { truthOf } from './truth.js';

interface Rig {
  sensor: Sensor;
  options?: DetectOptions;
}

const cameraOf = (random: Random, width = 320): Sensor['camera'] =>
  cameraWithFieldOfView(width, 0.75 * width, toRadians(random.uniform(55, 88)));

const stereo = (random: Random): Rig => ({
  sensor: createStereoSensor({
    camera: cameraOf(random),
    noise: random.uniform(0.002, 0.007),
    grain: random.uniform(0.012, 0.035),
    warp: random.uniform(0.001, 0.006),
  }),
});

const timeOfFlight = (random: Random): Rig => ({
  sensor: createTofSensor({ signal: 150_000 * Math.exp(random.uniform(-1.5, 1)) }),
  options: { nonAmbiguityRange: 7.5 },
});

/** From exact to noisy, and from fine steps of depth to very coarse ones. */
const plain = (random: Random): Rig => ({
  sensor: createDepthSensor({
    camera: cameraOf(random, random.pick([160, 320])),
    noise: random.pick([0, 0.001, 0.002, 0.003]),
    step: random.pick([0.001, 0.001, 0.02, 0.04]),
  }),
});

/** The robot stands at an edge, and sees nothing but the level beyond it. */
function generateBrink(random: Random): Setting {
  const setting = generateRoom(random);
  const depth = random.uniform(0.08, 0.6);
  const shapes = setting.world.shapes.map((shape) => ({
    ...shape,
    position: shape.position.with(2, shape.position[2] - depth) as typeof shape.position,
  }));
  return { ...setting, world: { shapes, drops: [{ position: [10.2, 0], size: [20, 40], depth }] } };
}

function generatePolishedRoom(random: Random): Setting {
  const setting = generateRoom(random);
  return { ...setting, world: { ...setting.world, gloss: random.uniform(0, 0.6) } };
}

const rigs = [stereo, stereo, stereo, timeOfFlight, timeOfFlight, plain];
const settings = [
  ...Array<typeof generateRoom>(8).fill(generateHazards),
  generatePolishedRoom,
  generatePolishedRoom,
  generateOutdoors,
  generateBrink,
];
const [cameraCount, rounds] = [240, 2];

/** The bumps and dips of simulated frames, with the truth about each. */
export function* simulateHardCalls(seed = 2014, cameras = cameraCount): Generator<JudgedCall> {
  const random = new Random(seed);
  const scenewise = createScenewise();
  for (let count = 0; count < cameras; count++) {
    const { sensor, options } = rigs[count % rigs.length](random);
    const detector = scenewise.detector({ ...options, classifier: 'geometric' });
    for (const generate of Array.from({ length: rounds }, () => settings).flat()) {
      const { world, worldFromCamera } = generate(random);
      const { frame, labels } = sensor.capture(world, worldFromCamera, random);
      const judged: JudgedCall[] = [];
      const onStage = ({ stage, image, hardCalls = [], sources }: StageReport): void => {
        if (stage !== 'obstacles' || !sources) return;
        for (const call of hardCalls) {
          const isHazard = truthOf(call, (at) => labels[sources[at]], image.width);
          if (isHazard !== undefined) judged.push({ call, isHazard });
        }
      };
      detector.detect(frame, { baseFromCamera: worldFromCamera, onStage });
      yield* judged;
    }
  }
}

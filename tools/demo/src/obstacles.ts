import { writeCameraYaml, writeDepthPng } from '@scenewise/formats/frames';
import { toRadians } from '@scenewise/geometry';
import {
  createTofSensor,
  mountCamera,
  person,
  place,
  pole,
  Random,
  solid,
} from '@scenewise/simulator';
import type { World } from '@scenewise/simulator';
import { folder, run, save, say } from './stage.js';

const yard: World = {
  shapes: [
    { ...solid('box', [0.4, 0.3, 0.3], [2.1, 0.45, 0]), yaw: 0.5 },
    ...place(pole(0.03, 1), { x: 2.5, y: -0.05 }),
    ...place(person(1.2), { x: 4.2, y: 0.35 }),
    solid('box', [0.2, 12, 4], [8.3, 0, 0]),
  ],
  drops: [{ position: [3.1, -0.9], size: [1.2, 1], depth: 0.6, steps: 4 }],
  reflectance: 0.8,
};

export function showObstacles(): void {
  const sensor = createTofSensor();
  const { frame } = sensor.capture(
    yard,
    mountCamera({ height: 0.8, pitch: toRadians(12) }),
    new Random(1),
  );
  save('camera.yaml', writeCameraYaml(sensor.camera));

  say(
    'OBSTACLES',
    'A simulated time-of-flight camera sees a box, a 3 cm pole, a child and stairs going down.',
    'The wall behind them is past its 7.5 m range, and falsely reads as 0.7 m away.',
  );
  const pictures = `${folder}/stages`;
  run(
    'detect',
    save('yard.png', writeDepthPng(frame)),
    '--radial',
    '--non-ambiguity-range',
    '7.5',
    '--stages',
    pictures,
  );
  say(`Each stage is drawn in ${pictures}/.`);
}

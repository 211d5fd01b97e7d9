import { cameraWithFieldOfView, invert, toRadians, transformPoint } from '@scenewise/geometry';
import { createScenewise } from '@scenewise/sdk';
import {
  createDepthSensor,
  createTofSensor,
  mountCamera,
  Random,
  solid,
} from '@scenewise/simulator';
import { simulatedTof } from './obstacle-cases.js';

export const scenewise = createScenewise();
export const camera = cameraWithFieldOfView(176, 144, toRadians(60));
export const usualMount = { height: 0.5, pitch: toRadians(12) };
export const wall = solid('box', [0.1, 20, 3], [6.05, 0, 0]);

export const rigs = {
  'time of flight': { sensor: createTofSensor(), options: simulatedTof },
  'exact depth': { sensor: createDepthSensor({ camera, maxRange: 10 }), options: {} },
  '640x480 depth': {
    sensor: createDepthSensor({ noise: 0.0015, step: 0.001, maxRange: 10 }),
    options: {},
  },
};

export function capture(world, { rig = rigs['exact depth'], mount = usualMount } = {}) {
  return rig.sensor.capture(world, mountCamera(mount), new Random(1));
}

/** Detects in a world. `share(label, which)` is the share of the chosen pixels with that label. */
export function look(world, { rig = rigs['exact depth'], mount = usualMount, ...options } = {}) {
  const truth = capture(world, { rig, mount });
  const detection = scenewise
    .detector({ ...rig.options, ...options })
    .detect(truth.frame, { scan: true, grid: true, points: true });
  const share = (label, which) => {
    const chosen = detection.mask.filter((_, pixel) => which(pixel));
    return chosen.filter((found) => found === label).length / chosen.length;
  };
  return {
    ...detection,
    truth,
    share,
    ofShape: (index) => (pixel) => truth.shapes[pixel] === index,
    truly: (label) => (pixel) => truth.labels[pixel] === label,
    inWorld: (point) => transformPoint(mountCamera(mount), point),
    inCamera: (point) => transformPoint(invert(mountCamera(mount)), point),
  };
}

export function cellAt({ cells, width, origin, resolution }, x, y) {
  return cells[
    Math.floor((y - origin[1]) / resolution) * width + Math.floor((x - origin[0]) / resolution)
  ];
}

export function beamAt({ ranges, angleMin, angleIncrement }, radians) {
  return ranges[Math.round((radians - angleMin) / angleIncrement)];
}

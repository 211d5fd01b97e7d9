import { cameraWithFieldOfView, compose, fromRollPitchYaw, toRadians } from '@scenewise/geometry';
import groundPlugin from '@scenewise/ground';
import obstaclesPlugin, { createDetector, presets } from '@scenewise/obstacles';
import { createRegistry } from '@scenewise/registry';
import {
  createDepthSensor,
  createStereoSensor,
  createTofSensor,
  mountCamera,
  Random,
  walls,
} from '@scenewise/simulator';
import { CellKind } from './index.js';

const registry = createRegistry([groundPlugin, obstaclesPlugin]);
export const lens = cameraWithFieldOfView(176, 144, toRadians(70));
export const sensors = {
  depth: createDepthSensor({ camera: lens, noise: 0.0015, maxRange: 10 }),
  'time of flight': createTofSensor({ camera: lens, nonAmbiguityRange: 15 }),
  stereo: createStereoSensor({ camera: cameraWithFieldOfView(320, 240, toRadians(80)) }),
};

export const room = walls([12, 8, 2.5]);
export const roomWith = (...shapes) => ({ shapes: [...room, ...shapes] });
export const withValues = (change) => (frame) => ({ ...frame, values: frame.values.map(change) });

export function poseAt(x = 0, y = 0, yaw = 0) {
  return { position: [x, y, 0], orientation: fromRollPitchYaw(0, 0, yaw) };
}

/** A camera on a robot. `see` gives a detection, and `show` fuses one. */
export function cameraOf({
  sensor = sensors.depth,
  name = 'front',
  isMounted = true,
  ...mount
} = {}) {
  const stages = {
    filters: presets.default.filters.map(({ name }) => registry.create('filters', name)),
    groundFitter: registry.create('groundFitters', 'facets'),
    classifier: registry.create('classifiers', 'geometric'),
  };
  const detector = createDetector(stages);
  const baseFromCamera = mountCamera({ height: 0.6, pitch: 0.3, ...mount });
  const random = new Random(1);
  const see = (world, base = poseAt(), change = (frame) => frame) =>
    detector.detect(change(sensor.capture(world, compose(base, baseFromCamera), random).frame), {
      samples: true,
      baseFromCamera: isMounted ? baseFromCamera : undefined,
    });
  const show = (map, world, time, base = poseAt(), change?) =>
    map.fuse(see(world, base, change), {
      worldFromCamera: compose(base, baseFromCamera),
      time,
      camera: name,
    });
  /** Stands still, at ten frames a second. */
  const watch = (map, world, seconds, base = poseAt(), change?) => {
    for (let frame = 0; frame < 10 * seconds; frame++)
      show(map, world, (map.time ?? 0) + 0.1, base, change);
  };
  return { see, show, watch, baseFromCamera };
}

const names = Object.keys(CellKind);

/** The names of the kinds of cell in a rectangle round a point. */
export function kindsAt(map, x, y, length = 0.01, width = length) {
  const { kinds } = map.grid({
    min: [x - length / 2, y - width / 2],
    max: [x + length / 2, y + width / 2],
  });
  return [...new Set(kinds)].sort().map((kind) => names[kind]);
}

export function isInside(polygon, x, y) {
  let inside = false;
  polygon.forEach(([ax, ay], n) => {
    const [bx, by] = polygon[(n + 1) % polygon.length];
    if (ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay)) inside = !inside;
  });
  return inside;
}

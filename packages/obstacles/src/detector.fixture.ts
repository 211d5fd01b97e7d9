import { cameraWithFieldOfView, invert, toRadians, transformPoint } from '@scenewise/geometry';
import groundPlugin from '@scenewise/ground';
import { createRegistry } from '@scenewise/registry';
import {
  createDepthSensor,
  createTofSensor,
  mountCamera,
  Random,
  solid,
} from '@scenewise/simulator';
import { builtInModels, createDetector, loadModel, obstaclesPlugin, presets } from './index.js';

const registry = createRegistry([groundPlugin, obstaclesPlugin]);

/** The default preset. `stages` replaces some of its stages with ready ones. */
export function detectorOf(
  { classifier = 'manifold', groundFitter = 'facets', ...options } = {},
  stages = {},
) {
  const all = {
    filters: presets.default.filters.map(({ name }) => registry.create('filters', name)),
    groundFitter: registry.create('groundFitters', groundFitter),
    segmenter: registry.create('segmenters', 'range-clusters'),
    classifier: registry.create('classifiers', classifier),
    ...stages,
  };
  loadModel(all, builtInModels.default);
  return createDetector(all, options);
}

export const camera = cameraWithFieldOfView(176, 144, toRadians(60));
export const usualMount = { height: 0.5, pitch: toRadians(12) };
export const wall = solid('box', [0.1, 20, 3], [6.05, 0, 0]);

export const rigs = {
  'time of flight': { sensor: createTofSensor(), options: { nonAmbiguityRange: 7.5 } },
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
  const detection = detectorOf({ ...rig.options, ...options }).detect(truth.frame, {
    scan: true,
    grid: true,
    points: true,
  });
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

export function freeAt({ free, angleMin, angleIncrement }, radians) {
  return free[Math.round((radians - angleMin) / angleIncrement)];
}

import { normalize, pixelRays } from '@scenewise/geometry';
import { Label } from '@scenewise/plugin-api';
import { Random } from '@scenewise/simulator';
import { createSampler } from '@scenewise/tof';
import { expect, test } from 'vitest';
import { fullSizeMask } from './mask.js';

const ground = { normal: normalize([0.1, -0.8, -0.6]), offset: 0.7 };
const limits = { minRange: 0.5, maxRange: 1.6 };
const tolerance = 0.02;

/** A frame near the ground, with holes and strays, and samples whose labels come in patches. */
function sceneOf(random, { width, height, stride, kind, distortion }) {
  const camera = { width, height, fx: width, fy: width, cx: width / 2, cy: height / 2, distortion };
  const rays = pixelRays(camera);
  const [values, rises] = [0, 1].map(() => new Float32Array(width * height));
  for (let pixel = 0; pixel < values.length; pixel++) {
    const ray = [rays[2 * pixel], rays[2 * pixel + 1], 1];
    const slant = ray.reduce((sum, part, axis) => sum + part * ground.normal[axis], 0);
    const rise = (random.uniform() - 0.5) * (random.uniform() < 0.1 ? 0.3 : 0.02);
    const depth = random.uniform() < 0.05 ? 0 : (rise - ground.offset) / slant;
    const range = depth * Math.hypot(...ray);
    values[pixel] = kind === 'depth' ? depth : range;
    rises[pixel] = range > limits.minRange && range < limits.maxRange ? rise : NaN;
  }
  const workingPixels = (width * height) / (stride - 0.5) ** 2;
  const sampled = createSampler({ ...limits, workingPixels })({
    kind,
    width,
    height,
    camera,
    values,
  });
  const columns = sampled.image.width;
  const labels = Uint8Array.from(sampled.sources, (_, at) => {
    if (random.uniform() < 0.1) return Math.floor(4 * random.uniform());
    return at % columns < columns / 2 ? Label.ground : Label.obstacle;
  });
  const z = Float32Array.from(labels, () => 0.04 * (random.uniform() - 0.5));
  return { sampled, rises, labels, view: { z, tolerance: z.map(() => tolerance) } };
}

function labelByOracle({ sampled: { frame, image, stride }, rises, labels, view }, pixel) {
  const around = (place, size) => {
    const before = Math.floor((place - (stride >> 1)) / stride);
    return [before, before + 1].map((sample) => Math.min(Math.max(sample, 0), size - 1));
  };
  const offOf = (at) => rises[pixel] - view.z[at];
  const nearest = around(Math.floor(pixel / frame.width), image.height)
    .flatMap((row) =>
      around(pixel % frame.width, image.width).map((column) => row * image.width + column),
    )
    .filter((at) => labels[at] !== Label.unknown)
    .sort((a, b) => Math.abs(offOf(a)) - Math.abs(offOf(b)))
    .at(0);
  if (nearest === undefined || Number.isNaN(rises[pixel])) return Label.unknown;
  if (labels[nearest] !== Label.ground || Math.abs(offOf(nearest)) <= 2 * tolerance)
    return labels[nearest];
  return offOf(nearest) > 0 ? Label.obstacle : Label.unknown;
}

const lens = { model: 'plumb_bob', coefficients: [-0.2, 0.05, 0, 0, 0] };

test.each([
  { width: 64, height: 48, stride: 4, kind: 'depth' },
  { width: 61, height: 47, stride: 4, kind: 'range' },
  { width: 63, height: 45, stride: 2, kind: 'depth', distortion: lens },
  { width: 62, height: 46, stride: 3, kind: 'range', distortion: lens },
  { width: 66, height: 50, stride: 7, kind: 'depth' },
  { width: 91, height: 70, stride: 9, kind: 'depth' },
])('each pixel of a $kind frame of $width by $height follows its nearest sample', (form) => {
  const scene = sceneOf(new Random(form.width), form);
  expect(scene.sampled.stride).toBe(form.stride);
  const mask = fullSizeMask(scene.sampled, scene.view, ground, scene.labels);
  expect(mask).toEqual(mask.map((_, pixel) => labelByOracle(scene, pixel)));
  expect([...mask]).toEqual(expect.arrayContaining([Label.unknown, Label.ground, Label.obstacle]));
});

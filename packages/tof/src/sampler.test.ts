import { project } from '@scenewise/geometry';
import { describe, expect, test } from 'vitest';
import { createSampler } from './sampler.js';

// A stride of 4 leaves a ragged last block on both axes.
const [width, height] = [630, 470];
const camera = { width, height, fx: 500, fy: 500, cx: 315, cy: 235 };

const kinds = {
  counts: (depths) => ({
    kind: 'depth',
    values: Uint16Array.from(depths, (metres) => 1000 * metres),
  }),
  floats: (depths) => ({ kind: 'depth', values: depths }),
  points: (depths) => ({
    kind: 'points',
    points: new Float32Array(3 * depths.length).map((_, n) => {
      const at = Math.floor(n / 3);
      return (
        depths[at] * [((at % width) - 315) / 500, (Math.floor(at / width) - 235) / 500, 1][n % 3]
      );
    }),
  }),
};

describe.each(Object.entries(kinds))('a frame of %s', (_, frameOf) => {
  const sample = createSampler();
  const sampled = (depthAt) => {
    const depths = new Float32Array(width * height).map((_, at) =>
      depthAt(at % width, Math.floor(at / width)),
    );
    return sample({ width, height, camera, ...frameOf(depths) });
  };
  const nearSamples = ({ image: { range, rays } }) =>
    [...range.keys()].filter((at) => range[at] * rays.z[at] < 2.5);

  test.each([100, 101, 102, 103])(
    'shows a line one pixel wide at column or row %i, on its true rays',
    (place) => {
      const upright = sampled((x) => (x === place ? 2 : 4));
      const { rays, height: rows, width: columns } = upright.image;
      expect(nearSamples(upright)).toHaveLength(rows);
      for (const at of nearSamples(upright))
        expect(rays.x[at] / rays.z[at]).toBeCloseTo((place - 315) / 500, 5);
      expect(nearSamples(sampled((_, y) => (y === place ? 2 : 0)))).toHaveLength(columns);
    },
  );

  test('does not show lone specks, and does not widen what is thick', () => {
    expect(nearSamples(sampled((x, y) => (x % 8 === 0 && y % 8 === 0 ? 2 : 4)))).toEqual([]);
    const { sources } = sampled((x) => (x >= 103 && x < 200 ? 2 : 4));
    expect(
      sources.filter((pixel) => pixel % width < 628 && (pixel % width) % 4 !== 2),
    ).toHaveLength(0);
  });

  test('knows where its unknown pixels look', () => {
    const { image } = sampled((x) => (x < 300 ? 3 : 0));
    const at = 50 * image.width + 150;
    expect(image.range[at]).toBe(NaN);
    expect(image.rays.x[at] / image.rays.z[at]).toBeCloseTo((602 - 315) / 500, 3);
    expect(image.fx).toBeCloseTo(125, 0);
  });
});

test.each([
  ['no lens', undefined],
  ['a lens', { model: 'plumb_bob', coefficients: [-0.2, 0.05, 0.01, 0, 0] }],
])(
  "with %s, each sample's ray leads to the pixel that it shows, frame after frame",
  (_, distortion) => {
    const [width, height] = [637, 479];
    const camera = { width, height, fx: 520, fy: 510, cx: 300.5, cy: 250, distortion };
    const sample = createSampler();
    for (const wire of [101, 203]) {
      const values = new Float32Array(width * height).map((_, pixel) =>
        pixel % width === wire || Math.floor(pixel / width) === wire ? 1 : 3,
      );
      const { sources, image } = sample({ kind: 'depth', width, height, camera, values });
      const { x, y, z } = image.rays;
      const misses = Array.from(sources, (source, at) => {
        const [column, row] = project(camera, [x[at], y[at], z[at]]);
        const depth = image.range[at] * z[at];
        return Math.hypot(
          column - (source % width),
          row - Math.floor(source / width),
          depth - values[source],
        );
      });
      expect(Math.max(...misses)).toBeLessThan(0.01);
      expect(sources.filter((source) => values[source] === 1).length).toBeGreaterThan(250);
    }
  },
);

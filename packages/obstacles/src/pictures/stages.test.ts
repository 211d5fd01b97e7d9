import { createRegistry } from '@scenewise/registry';
import { expect, test } from 'vitest';
import obstaclesPlugin, { createDetector } from '../index.js';
import { drawChart } from './chart.js';
import { StageDrawing } from './stages.js';

/** A level camera 0.5 m above the floor, with a wall 3 m ahead. */
function picturesOf(filterName) {
  const { filters, ...stages } = createRegistry([obstaclesPlugin]).assemble({
    filters: [{ point: 'filters', name: 'noise' }],
    segmenter: { point: 'segmenters', name: 'range-clusters' },
    classifier: { point: 'classifiers', name: 'geometric' },
  });
  const size = { width: 160, height: 120 };
  const values = new Float32Array(160 * 120).map((_, at) =>
    Math.min(3, 65 / Math.max(0, Math.floor(at / 160) - 60)),
  );
  const frame = {
    kind: 'depth',
    ...size,
    values,
    camera: { ...size, fx: 130, fy: 130, cx: 80, cy: 60 },
  };
  const drawing = new StageDrawing();
  createDetector({ ...stages, filters: [{ ...filters[0], name: filterName }] }).detect(frame, {
    onStage: drawing.onStage,
  });
  return drawing.pictures;
}

test('the result shows the wall in orange and the floor in blue', () => {
  const { name, width, height, rgb } = picturesOf('noise').at(-1);
  const colourAt = (share) =>
    rgb.subarray(3 * (Math.floor(share * height) * width + (width >> 1))).subarray(0, 3);
  const [wall, floor] = [colourAt(0.4), colourAt(0.95)];
  expect([name, rgb.length]).toEqual(['09-result', 3 * width * height]);
  expect([wall[0] > 100, wall[2], floor[0], floor[2] > 100]).toEqual([true, 0, 0, true]);
});

test("a plugin's name cannot lead a picture out of its folder", () => {
  expect(picturesOf('acme/..\\up here')[1].name).toBe('02-___up_here');
});

test('a gap in a series leaves no NaN in its chart', () => {
  const svg = drawChart({
    title: 'Noise',
    across: 'patch',
    up: 'mm',
    series: [{ name: 'a', values: [1, NaN, 3, 2] }],
  });
  expect(svg).toMatch(/^<svg[^]*Noise[^]*<\/svg>\s*$/);
  expect(svg).not.toContain('NaN');
});

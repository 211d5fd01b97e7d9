import { expect, test } from 'vitest';
import { uprightBox } from './box.js';
import { transformPoint } from './pose.js';
import { angleBetween, fromAxisAngle } from './rotation.js';
import { distance } from './vector.js';

test.each([0, 0.2, -0.4, 0.7])('two faces of a box at a yaw of %d give the box', (yaw) => {
  const pose = { position: [3, -1, 0.25], orientation: fromAxisAngle([0, 0, 1], yaw) };
  const along = Array.from({ length: 51 }, (_, n) => n / 50 - 0.5);
  const points = along
    .flatMap((t) => [
      [t, -0.3, t / 2],
      [-0.5, 0.6 * t, 0],
    ])
    .map((point) => transformPoint(pose, point));
  const [x, y, z] = [0, 1, 2].map((axis) => points.map((point) => point[axis]));
  const box = uprightBox({ x, y, z }, [...points.keys()]);
  expect(angleBetween(box.orientation, pose.orientation)).toBeLessThan(0.035);
  expect(distance(box.position, pose.position)).toBeLessThan(0.02);
  expect(distance(box.size, [1, 0.6, 0.5])).toBeLessThan(0.04);
});

test('one point gives a box of no size', () => {
  expect(uprightBox({ x: [1], y: [2], z: [3] }, [0])).toMatchObject({
    position: [1, 2, 3],
    size: [0, 0, 0],
  });
});

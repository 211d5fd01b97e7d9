import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PlaneFit, signedDistance } from './plane.js';
import { distance, dot, normalize } from './vector.js';

const rays = [-0.3, 0, 0.3].flatMap((x) => [0.2, 0.3, 0.4].map((y) => normalize([x, y, 1])));

function fitOf(plane, some, error = () => 0) {
  const fit = new PlaneFit();
  some.forEach((ray, n) =>
    fit.add(...ray, 1 / (-dot(plane.normal, ray) / plane.offset + error(n))),
  );
  return fit;
}

test('merged fits recover any plane in view, facing the origin', () => {
  const tilt = fc.double({ min: -0.15, max: 0.15, noNaN: true });
  fc.assert(
    fc.property(tilt, tilt, fc.double({ min: 0.05, max: 20, noNaN: true }), (x, z, offset) => {
      const plane = { normal: normalize([x, -1, z]), offset };
      const fit = fitOf(plane, rays.slice(0, 4));
      fit.merge(fitOf(plane, rays.slice(4)));
      expect(distance(fit.solve().normal, plane.normal)).toBeLessThan(1e-8);
      expect(signedDistance(fit.solve(), [0, 0, 0])).toBeCloseTo(offset, 6);
    }),
    { seed: 1 },
  );
});

test('the residual is that of errors in inverse range', () => {
  const fit = fitOf({ normal: [0, -1, 0], offset: 1 }, [...rays, ...rays], (n) =>
    n < 9 ? 0.01 : -0.01,
  );
  expect(fit.residual(fit.solve())).toBeCloseTo(0.01, 9);
});

test('one column of rays gives no plane', () => {
  expect(fitOf({ normal: [0, -1, 0], offset: 1 }, rays.slice(0, 3)).solve()).toBeUndefined();
});

import { cameraWithFieldOfView, toRadians } from '@scenewise/geometry';
import { Label } from '@scenewise/plugin-api';
import {
  createStereoSensor,
  createTofSensor,
  generateHazards,
  Random,
  solid,
} from '@scenewise/simulator';
import { expect, test } from 'vitest';
import { beamAt, capture, detectorOf, freeAt, look, wall } from '../detector.fixture.js';
import { createReferee, errorsOf, SafetyTally } from '../index.js';

const stereo = { sensor: createStereoSensor() };
const hose = solid('box', [0.03, 1, 0.03], [1.5, 0, 0]);
const hollow = { position: [2.5, -0.9], size: [1, 1], depth: 0.2 };

test('a hose on a rippled floor is an obstacle, and a thin mat is not', () => {
  const mat = solid('box', [0.6, 1, 0.008], [1.8, 0, 0]);
  const [withHose, withMat] = [hose, mat].map((shape) =>
    look({ shapes: [shape, wall] }, { rig: stereo }),
  );
  expect(beamAt(withHose.scan, 0)).toBeCloseTo(1.5, 1);
  expect(freeAt(withMat.scan, 0)).toBeGreaterThan(3);
});

test.each([0, 0.8, Math.PI / 2])(
  'a cable duct at %d radians, three pixels wide, is not floor',
  (yaw) => {
    const camera = cameraWithFieldOfView(112, 84, toRadians(90));
    const rig = {
      sensor: createTofSensor({ camera, nonAmbiguityRange: 15 }),
      options: { nonAmbiguityRange: 15 },
    };
    const duct = { ...solid('box', [0.08, 1, 0.04], [1, 0, 0]), yaw };
    const seen = look({ shapes: [duct, wall] }, { rig, mount: { height: 1.25, pitch: 0.6 } });
    expect(seen.share(Label.ground, seen.ofShape(0))).toBeLessThan(0.25);
  },
);

test("a glossy floor's reflections are unknown, and no drop", () => {
  const seen = look({ shapes: [wall], gloss: 0.3 }, { rig: stereo });
  const isTooFar = (pixel) => seen.truth.frame.values[pixel] > 1.4 * seen.truth.ranges[pixel];
  expect(seen.share(Label.unknown, isTooFar)).toBeGreaterThan(0.8);
  expect(seen.drops).toEqual([]);
});

test('a bump and a dip are measured as they are', () => {
  let calls;
  const { frame } = capture({ shapes: [hose, wall], drops: [hollow] });
  detectorOf().detect(frame, { onStage: ({ hardCalls }) => (calls = hardCalls) });
  expect(calls.map(({ kind }) => kind)).toEqual(['bump', 'dip']);
  const [bump, dip] = calls;
  expect(bump.peak).toBeCloseTo(0.03, 2);
  expect(bump.range).toBeCloseTo(Math.hypot(1.5, 0.5), 0.5);
  expect(dip.nearStep).toBeGreaterThan(0.1);
  expect(dip.peak).toBeLessThanOrEqual(0.205);
  for (const { roughness } of calls) expect(roughness).toBeLessThan(0.003);
});

test.each([
  [true, [Label.obstacle], 1],
  [undefined, [Label.obstacle, Label.unknown], 0],
  [false, [Label.ground, Label.unknown], 0],
])('a classifier that says %s of every hard call is followed', (verdict, allowed, drops) => {
  const classify = ({ relief }, { count, ids }) => {
    const labels = new Uint8Array(count);
    ids.forEach(
      (id, at) => id >= 0 && (labels[id] = relief[at] > 1 ? Label.obstacle : Label.ground),
    );
    return labels;
  };
  const classifier = { name: 'acme/own', product: { classify, isHazard: () => verdict } };
  const { frame, shapes } = capture({ shapes: [hose, wall], drops: [hollow] });
  const detection = detectorOf({}, { classifier }).detect(frame);
  const onHose = detection.mask.filter((_, pixel) => shapes[pixel] === 0);
  // Its lowest row is too low to be part of the bump.
  const followed = onHose.filter((found) => allowed.includes(found));
  expect(followed.length).toBeGreaterThan((verdict === false ? 0.99 : 0.5) * onHose.length);
  expect(detection.drops).toHaveLength(drops);
});

test("the manifold classifier makes at most three quarters of the geometric one's errors", () => {
  const sensor = createStereoSensor({ camera: cameraWithFieldOfView(320, 240, toRadians(80)) });
  const [random, refereeOf] = [new Random(11), createReferee()];
  const rivals = ['manifold', 'geometric'].map((classifier) => ({
    detector: detectorOf({ classifier }),
    tally: new SafetyTally(),
  }));
  for (let n = 0; n < 40; n++) {
    const { world, worldFromCamera } = generateHazards(random);
    const example = sensor.capture(world, worldFromCamera, random);
    const referee = refereeOf(example);
    for (const { detector, tally } of rivals)
      tally.add(
        referee?.judge(detector.detect(example.frame, { baseFromCamera: worldFromCamera })),
      );
  }
  const [learnt, geometric] = rivals.map(({ tally }) => errorsOf(tally.total));
  expect(learnt).toBeLessThanOrEqual((3 / 4) * geometric);
});

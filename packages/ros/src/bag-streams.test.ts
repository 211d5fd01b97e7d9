import { openFrame } from '@scenewise/formats/frames/node';
import { angleBetween, distance, fromRollPitchYaw, rotate } from '@scenewise/geometry';
import { describe, expect, it } from 'vitest';
import { collect, fixture, openFixture, runs } from './bags.fixture.js';
import { readBagFrames, readBagObservations } from './index.js';

const pngs = await Promise.all(
  [0, 1, 2, 3].map((step) => openFrame(fixture(`run/${step}.depth.png`))),
);
const frames = async (name, options?) => collect(readBagFrames(await openFixture(name), options));
const observations = async (name, options?) =>
  collect(readBagObservations(await openFixture(name), options));

function expectMount({ baseFromCamera }) {
  expect(distance(baseFromCamera.position, [0, 0, 0.6])).toBeLessThan(1e-9);
  expect(
    distance(rotate(baseFromCamera.orientation, [0, 0, 1]), [Math.cos(0.3), 0, -Math.sin(0.3)]),
  ).toBeLessThan(1e-9);
  expect(distance(rotate(baseFromCamera.orientation, [1, 0, 0]), [0, -1, 0])).toBeLessThan(1e-9);
}

function expectStillInMap(steps) {
  expect(steps).toHaveLength(4);
  for (const { frameId, objects } of steps) {
    expect(frameId).toBe('map');
    expect(distance(objects[0].position, [2, 0.5, 0.7])).toBeLessThan(1e-5);
    expect(distance(objects[1].position, [2.2, 0.1, 0.7])).toBeLessThan(1e-5);
    expect(angleBetween(objects[0].orientation, fromRollPitchYaw(0, 0, 0.4))).toBeLessThan(1e-5);
  }
}

describe.each(runs)('%s, as rosbags wrote it', (name) => {
  it('gives the frames that went in, with camera, stamp and mount', async () => {
    const found = await frames(name);
    expect(found.map(({ frame }) => frame.values)).toEqual(pngs.map((png) => png.values));
    expect(found[2]).toMatchObject({
      index: 2,
      stamp: { sec: 1_700_000_000, nanosec: 323_456_789 },
      frame: { frameId: 'camera_optical' },
    });
    expect(found[0].frame.camera.fx).toBeCloseTo(pngs[0].camera.fx);
    found.forEach(expectMount);
  });

  it('carries detections into the map at their own time', async () => {
    const steps = await observations(name);
    expectStillInMap(steps);
    const labels = name.endsWith('.bag')
      ? { type: '1', id: '' }
      : { type: 'plate', id: '', attributes: { trackId: '#1' } };
    expect(steps[0].objects[1]).toMatchObject({ ...labels, score: 0.9, size: [0.1, 0.2, 0.3] });
  });

  it('takes tf frames as objects', async () => {
    const steps = await observations(name, { objectFrames: ['object_*'] });
    expectStillInMap(steps);
    expect(steps[3].objects.map(({ type }) => type)).toEqual(['object_cup', 'object_plate']);
  });
});

describe('the forms of a frame', () => {
  const variants = 'variants/variants.mcap';

  it.each(['big_endian', 'float', 'compressedDepth', 'body_points', 'loose_points'])(
    '%s',
    async (form) => {
      const [found] = await frames(variants, { topics: [`camera/depth/${form}`] });
      const { frame } = found;
      const metres = (pixel) =>
        frame.points?.[3 * pixel + 2] ?? frame.values[pixel] * (form === 'float' ? 1 : 0.001);
      expect(pngs[0].values.map((_, pixel) => Math.round(1000 * metres(pixel)))).toEqual(
        pngs[0].values,
      );
      expect(frame.amplitude.at(-1)).toBe(500);
      if (frame.points) expect(frame.points.at(-3)).toBeGreaterThan(0);
      expectMount(found);
    },
  );

  it('are listed when there are several', async () => {
    await expect(frames(variants)).rejects.toThrow(
      /Several topics hold depth: \/camera\/depth\/big_endian, .*loose_points\. Choose one with --topic/,
    );
  });
});

it.each([
  [
    frames,
    { topics: ['/nope'] },
    /no topic "\/nope"\. The topics are .*image_raw \(sensor_msgs\/Image, 16UC1\)/,
  ],
  [frames, { topics: ['/camera/color/image_raw'] }, /message 1: The image's encoding is "rgb8"/],
  [frames, { baseFrame: 'hull' }, /tf does not lead from "hull" to "camera_optical"/],
  [
    observations,
    { fixedFrame: 'mars' },
    /places no object of \/detections in "mars"\. Its frames are base_link/,
  ],
  [observations, { objectFrames: ['tag*'] }, /places no object of the frames "tag\*"/],
  [observations, { topics: ['/tf'] }, /name them with --object-frames/],
])('says what the bag holds when an option does not fit %#', async (read, options, message) => {
  await expect(read('plain.bag', options)).rejects.toThrow(message);
});

it('carries objects into the frame asked for', async () => {
  const [first] = await observations('plain.bag', { fixedFrame: '/camera_link' });
  expect(first.frameId).toBe('camera_link');
  expect(Math.hypot(...first.objects[0].position)).toBeCloseTo(Math.hypot(2, 0.5, 0.1));
});

it('is not stopped by a broken topic that it does not read', async () => {
  const bag = await openFixture('mcap/mcap.mcap');
  bag.channels.find(({ name }) => name === '/camera/color/image_raw').definition =
    'string[999] lies';
  expect(await collect(readBagFrames(bag))).toHaveLength(4);
  const colour = collect(readBagFrames(bag, { topics: ['/camera/color/image_raw'] }));
  await expect(colour).rejects.toThrow(
    /color\/image_raw at .* cannot be read as a sensor_msgs\/Image/,
  );
});

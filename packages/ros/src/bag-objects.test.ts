import { describe, expect, it } from 'vitest';
import { parse } from '@foxglove/rosmsg';
import { MessageWriter } from '@foxglove/rosmsg2-serialization';
import { transformPoints } from '@scenewise/formats/frames';
import { collect, header, link, openFixture } from './bags.fixture.js';
import { definitionOf } from './definitions.js';
import { decodeMessage, readBagFrames, readBagObservations } from './index.js';

const [tfType, posesType] = ['tf2_msgs/TFMessage', 'geometry_msgs/PoseArray'];
const xyz = (x) => ({ x, y: 0, z: 0 });
const [unset, turned] = [
  { ...xyz(0), w: 1 },
  { ...xyz(0.6), w: 0.8 },
];
const poseAt = (x, orientation = turned) => ({ position: xyz(x), orientation });
const poses = (time, orientation?) => ({
  header: header(time, 'camera'),
  poses: [poseAt(1, orientation)],
});

/** A bag with no definitions, of [time, topic, type, message] and the definition to write it by. */
function bagOf(entries) {
  const raws = entries.map(([time, name, type, message, definition = definitionOf(type)]) => ({
    channel: { name, type, encoding: 'cdr', definition: '' },
    time,
    data: new MessageWriter(parse(definition, { ros2: true })).writeMessage(message),
  }));
  return {
    channels: raws.map(({ channel }) => channel),
    messages: (topics) =>
      ReadableStream.from(raws.filter(({ channel }) => topics.has(channel.name))),
  };
}
const read = (entries, options?) => collect(readBagObservations(bagOf(entries), options));
const placesOf = (steps) =>
  steps.map(({ frameId, objects }) => `${frameId} ${objects[0].position[0]}`);

it.each([
  [posesType, poses(1), '', ''],
  [
    'fiducial_msgs/FiducialTransformArray',
    { transforms: [{ fiducial_id: 7, transform: { translation: xyz(1), rotation: turned } }] },
    'fiducial',
    '7',
  ],
  [
    'apriltag_ros/AprilTagDetectionArray',
    { detections: [{ id: [3, 4], size: [0.1, 0.1], pose: { pose: { pose: poseAt(1) } } }] },
    'apriltag',
    '3+4',
  ],
])('a %s gives objects', async (name, message, type, id) => {
  const particles = [1, '/particlecloud', posesType, poses(1)];
  const [{ objects }] = await read([
    particles,
    [1, '/seen', name, { header: header(1, 'camera'), ...message }],
  ]);
  expect(objects).toEqual([{ type, id, position: [1, 0, 0], orientation: [0.6, 0, 0, 0.8] }]);
});

it.each([
  'string id',
  'sensor_msgs/PointCloud2 source_cloud\nstring id',
  'sensor_msgs/PointCloud2 source_cloud\nbool is_tracking\nstring id',
])("detections are read in each release's form, and a tracker's id is no label %#", async (end) => {
  const type = 'vision_msgs/Detection3DArray';
  const definition = `${definitionOf(type).replace('string id', end)}${'='.repeat(80)}\nMSG: sensor_msgs/PointCloud2\n${definitionOf('sensor_msgs/PointCloud2')}`;
  const detections = [1, 2].map((x) => ({
    results: [{ hypothesis: { class_id: 'cup' }, pose: { pose: poseAt(x) } }],
    id: `track${x}`,
  }));
  const [{ objects }] = await read([
    [1, '/seen', type, { header: header(1, 'map'), detections }, definition],
  ]);
  expect(objects).toMatchObject(
    [1, 2].map((x) => ({
      type: 'cup',
      id: '',
      position: [x, 0, 0],
      attributes: { trackId: `track${x}` },
    })),
  );
});

it('an orientation of w = 1 counts only from a detector that ever gives another', async () => {
  const orientationsOf = async (...given) =>
    (
      await read(given.map((one, at) => [1 + 5 * at, '/seen', posesType, poses(1 + 5 * at, one)]))
    ).map(({ objects }) => objects[0].orientation?.[3]);
  expect(await orientationsOf(unset, unset)).toEqual([undefined, undefined]);
  expect(await orientationsOf(unset, turned)).toEqual([1, 0.8]);
});

describe('tf', () => {
  const robots = [1, 2].map((n) => [
    1,
    `/r${n}/tf`,
    tfType,
    link(1, 'odom', 'camera', [10 * n, 0, 0]),
  ]);

  it("is that of the detections' own namespace", async () => {
    expect(placesOf(await read([...robots, [1, '/r1/front/seen', posesType, poses(1)]]))).toEqual([
      'odom 11',
    ]);
  });

  it('is not chosen among other namespaces unasked', async () => {
    const entries = [...robots, [1, '/seen', posesType, poses(1)]];
    await expect(read(entries)).rejects.toThrow(/several namespaces.*--tf-topic/);
    expect(placesOf(await read(entries, { tfTopics: ['/r2/tf'] }))).toEqual(['odom 21']);
  });

  it.each([
    ['/tf_static', ['map 11', 'map 11']],
    ['/tf', ['map 11']],
  ])(
    'that comes late on %s leaves nothing in another frame than its root',
    async (topic, places) => {
      const seen = (time) => [time, '/seen', posesType, poses(time)];
      const other = [3, '/tf', tfType, link(3, 'a', 'b', [0, 0, 0])];
      const late = [5, topic, tfType, link(5, 'map', 'camera', [10, 0, 0])];
      expect(placesOf(await read([seen(1), other, late, seen(5)]))).toEqual(places);
    },
  );

  it("places the camera of a cloud in the base's frame", async () => {
    const variants = await openFixture('variants');
    const topics = ['/camera/depth/body_points'];
    const [own] = await collect(readBagFrames(variants, { topics }));
    const raws = await collect(variants.messages(new Set([...topics, '/tf_static'])));
    const [tf, cloud] = raws.map(decodeMessage);
    const data = new Uint8Array(transformPoints(own.baseFromCamera, own.frame.points).buffer);
    const moved = { ...cloud, header: header(1, 'base_link'), point_step: 12, row_step: 0, data };
    moved.fields = cloud.fields.slice(0, 3);
    const bag = bagOf([
      [1, '/tf_static', tfType, tf],
      [1, '/points', 'sensor_msgs/PointCloud2', moved],
    ]);
    const [{ frame, baseFromCamera }] = await collect(readBagFrames(bag));
    expect(baseFromCamera.position[2]).toBeCloseTo(0.6);
    const errors = frame.points.map((value, at) => Math.abs(value - own.frame.points[at]) || 0);
    expect([Math.max(...errors) < 1e-4, frame.points.filter(Number.isFinite).length]).toEqual([
      true,
      own.frame.points.filter(Number.isFinite).length,
    ]);
  });
});

describe('a covariance', () => {
  const type = 'vision_msgs/Detection3DArray';
  const matrixOf = (terms) => Array.from({ length: 36 }, (_, at) => terms[at] ?? 0);
  const seen = (covariance) => {
    const results = [{ hypothesis: { class_id: 'cup' }, pose: { pose: poseAt(1), covariance } }];
    return [1, '/seen', type, { header: header(1, 'camera'), detections: [{ results }] }];
  };
  /** With a term between x and y, and one between x and the turn about y. */
  const given = matrixOf({ 0: 1, 7: 2, 14: 3, 21: 4, 28: 5, 35: 6, 1: 0.5, 6: 0.5, 4: 1, 24: 1 });

  it('of a detection or a tag is kept', async () => {
    const tag = { id: [3], size: [0.1], pose: { pose: { pose: poseAt(1), covariance: given } } };
    const tags = { header: header(1, 'camera'), detections: [tag] };
    for (const entry of [seen(given), [1, '/seen', 'apriltag_ros/AprilTagDetectionArray', tags]])
      expect((await read([entry]))[0].objects[0].covariance).toEqual(given);
  });

  it('turns with the object into the fixed frame', async () => {
    // The camera's x is the map's y, and its y is the map's -x.
    const quarter = { x: 0, y: 0, z: Math.SQRT1_2, w: Math.SQRT1_2 };
    const mount = [1, '/tf_static', tfType, link(1, 'map', 'camera', [5, 0, 0], quarter)];
    const [{ objects }] = await read([mount, seen(given)]);
    const terms = { 0: 2, 7: 1, 14: 3, 21: 5, 28: 4, 35: 6, 1: -0.5, 6: -0.5, 9: -1, 19: -1 };
    expect(objects[0].covariance).toEqual(matrixOf(terms).map((term) => expect.closeTo(term, 9)));
  });

  it.each([{}, { 0: -1 }, { 0: 1, 7: NaN }])('of %o is none', async (terms) => {
    expect((await read([seen(matrixOf(terms))]))[0].objects[0]).not.toHaveProperty('covariance');
  });
});

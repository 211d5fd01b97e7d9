// Bags as real robots record them. Each must give the very map of a plain one.
import { gzipSync } from 'node:zlib';
import { compose, fromRollPitchYaw, invert } from '@scenewise/geometry';
import { toStamp } from '@scenewise/ros';
import { describe, expect, it } from 'vitest';
import { project } from './command.fixture.js';
import { depthOf, drive, link, loadMap, mounts, writeBag } from './drive.fixture.js';

const front = depthOf('front');
const unmoved = { position: [0, 0, 0], orientation: [0, 0, 0, 1] };
const plain = drive(() => ({ cameras: ['front', 'rear'] }));
/** Each message of the plain bag, as `change` leaves it. */
const edited = (change) =>
  plain.map((messages, step) => messages.flatMap((message) => change(message, step)));
const withFields = (one, fields) => ({ ...one, message: { ...one.message, ...fields } });
const withHeader = (one, fields) =>
  withFields(one, { header: { ...one.message.header, ...fields } });

async function mapOf(moments, ...args) {
  const user = project();
  await writeBag(user.path('drive.mcap'), moments);
  const [{ frames }] = user.json('map', 'drive.mcap', '--out', 'hall', ...args);
  return { frames, grid: loadMap(user.path('hall.yaml')) };
}

function packed(pack) {
  return edited((one) => {
    if (one.type !== 'sensor_msgs/Image') return one;
    const { header, width, height, step, encoding, data } = one.message;
    const head = Buffer.alloc(17);
    [height, width].forEach((size, at) => head.writeUInt32LE(size, 4 * at));
    [step, encoding.length].forEach((size, at) => head.writeUInt32LE(size, 9 + 4 * at));
    const message = {
      header,
      format: 'zstd',
      data: Buffer.concat([head, Buffer.from(encoding), pack(data)]),
    };
    return { topic: `${one.topic}/zstd`, type: 'sensor_msgs/CompressedImage', message };
  });
}

/** A zstd frame of one block that is stored as it is. */
function zstdFrame(data) {
  const head = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, 0, 0, 0]);
  head.writeUIntLE((data.length << 3) + 1, 6, 3);
  return Buffer.concat([head, data]);
}

function inBodyFrame(hasOpticalFrame) {
  const orientation = fromRollPitchYaw(-Math.PI / 2, 0, -Math.PI / 2);
  const bodyFromOptical = { ...unmoved, orientation };
  const mount = compose(mounts.front, invert(bodyFromOptical));
  return edited((one) => {
    if (one.topic.startsWith('/front')) return withHeader(one, { frame_id: 'camera_link' });
    if (one.message.transforms?.[0].child_frame_id !== 'front') return one;
    const optical = link(0, 'camera_link', 'camera_optical', bodyFromOptical, '/tf_static');
    return [
      link(0, 'base_footprint', 'camera_link', mount, '/tf_static'),
      ...(hasOpticalFrame ? [optical] : []),
    ];
  });
}

const localised = (first) =>
  plain.map((messages, step) =>
    step % 20 === first ? [link(100 + step / 10, 'map', 'odom', unmoved), ...messages] : messages,
  );

describe('the map of a plain bag', () => {
  const staticsLast = edited((one, step) => (one.topic === '/tf_static' && step < 24 ? [] : one));
  const late = edited((one, step) =>
    one.topic.startsWith('/front') ? withHeader(one, { stamp: toStamp(100.25 + step / 10) }) : one,
  );
  const both = ['--topic', front, '--topic', depthOf('rear')];
  let expected;

  it.each([
    ['/tf_static comes after 2.4 s', () => staticsLast],
    ['map to odom comes at 0.5 Hz', () => localised(0)],
    ['map to odom comes at 0.5 Hz, and first after 1.9 s', () => localised(19)],
    ['depth is stamped camera_link', () => inBodyFrame(true)],
    ['depth is stamped camera_link, and tf has no optical frame', () => inBodyFrame(false)],
    ["depth is in image_transport's zstd, which is gzip", () => packed(gzipSync)],
    ['depth is really in zstd', () => packed(zstdFrame)],
    [
      "a camera's stamps are late, by the offset given",
      () => late,
      ...both,
      '--time-offset',
      '-0.25',
      '--time-offset',
      '0',
    ],
  ])('is also made where %s', async (_, moments, ...args) => {
    expected ??= await mapOf(plain);
    expect(expected.frames).toEqual({ fused: 50 });
    expect(await mapOf(moments(), ...args)).toEqual(expected);
  });
});

describe('a confidence topic in a bag', () => {
  const topic = '/front/confidence';
  const withConfidence = (level) =>
    edited((one) => {
      if (one.topic !== front) return one;
      const { width, height } = one.message;
      const data = new Uint8Array(width * height).fill(level);
      return [one, { ...withFields(one, { encoding: 'mono8', step: width, data }), topic }];
    });
  const args = ['--topic', front, '--confidence-topic', topic, '--min-confidence', '100'];

  it('says which pixels count', async () => {
    expect(await mapOf(withConfidence(200), ...args)).toEqual(await mapOf(plain, '--topic', front));
    const user = project();
    await writeBag(user.path('drive.mcap'), withConfidence(50));
    expect(new Set(user.json('detect', 'drive.mcap', ...args).map(({ status }) => status))).toEqual(
      new Set(['blind']),
    );
  });

  it('must be there, once for each camera', async () => {
    const user = project();
    await writeBag(user.path('drive.mcap'), plain);
    expect(user.fail('detect', 'drive.mcap', ...args)).toMatch(/no topic "\/front\/confidence"/);
    expect(user.fail('map', 'drive.mcap', '--out', 'm', ...args.slice(2))).toMatch(
      /one topic for each camera/,
    );
  });
});

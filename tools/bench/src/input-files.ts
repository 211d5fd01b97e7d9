// One simulated frame in each binary format.
import { concatenate, writeDepthPng, writePcd } from '@scenewise/formats/frames';
import type { ImageFrame } from '@scenewise/plugin-api';
import { toStamp } from '@scenewise/ros';
import type { Batch } from '@scenewise/ros';
import { toPclCloud } from './pcl.js';

const join = (header: string, body: ArrayBufferView): Uint8Array =>
  concatenate([Buffer.from(header, 'latin1'), new Uint8Array(body.buffer)], Uint8Array);

function millimetresOf({ values }: ImageFrame): Uint16Array {
  return Uint16Array.from(values, (metres) => Math.round(1000 * metres));
}

export function filesOf(frame: ImageFrame): Record<string, Uint8Array> {
  const { width, height } = frame;
  const cloud = toPclCloud(frame);
  const npy = `{'descr': '<f4', 'fortran_order': False, 'shape': (${height}, ${width}), }`.padEnd(
    117,
  );
  const vertices = `element vertex ${width * height}\nproperty float x\nproperty float y\nproperty float z`;
  const grid = `obj_info num_cols ${width}\nobj_info num_rows ${height}`;
  return {
    PNG: writeDepthPng(frame),
    PGM: join(`P5 ${width} ${height} 65535\n`, Buffer.from(millimetresOf(frame).buffer).swap16()),
    npy: join(`\x93NUMPY\x01\x00\x76\x00${npy}\n`, frame.values),
    PCD: writePcd(cloud),
    PLY: join(
      `ply\nformat binary_little_endian 1.0\n${grid}\n${vertices}\nend_header\n`,
      cloud.points,
    ),
  };
}

/** What a camera's driver publishes at 30 Hz, with the frames in turn. */
export function* batchesOf(frames: readonly ImageFrame[], count: number): Generator<Batch> {
  const { width, height, fx, fy, cx, cy } = frames[0].camera;
  const images = frames.map((frame) => new Uint8Array(millimetresOf(frame).buffer));
  for (let index = 0; index < count; index++) {
    const stamp = toStamp(1 + index / 30);
    const shared = { header: { stamp, frame_id: 'camera' }, width, height };
    const image = {
      ...shared,
      encoding: '16UC1',
      step: 2 * width,
      data: images[index % images.length],
    };
    const info = { ...shared, k: [fx, 0, cx, 0, fy, cy, 0, 0, 1] };
    const messages = [
      { topic: '/depth/camera_info', type: 'sensor_msgs/CameraInfo', message: info },
      { topic: '/depth/image', type: 'sensor_msgs/Image', message: image },
    ];
    yield { stamp, messages };
  }
}

// A simulated robot as ROS sees it, and an independent reader of the maps that come out.
import { createWriteStream, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { openFile } from '@scenewise/formats/node';
import { cameraWithFieldOfView, compose, fromRollPitchYaw } from '@scenewise/geometry';
import { decodeMessage, encodeMcap, openBag, toStamp } from '@scenewise/ros';
import { createDepthSensor, mountCamera, Random, solid } from '@scenewise/simulator';

export const camera = cameraWithFieldOfView(160, 120, 1.2);
const sensor = createDepthSensor({ camera, noise: 0.001, maxRange: 8 });
export const mounts = {
  front: mountCamera({ x: 0.2, height: 0.6, pitch: 0.35 }),
  rear: mountCamera({ x: -0.2, height: 0.4, pitch: 0.25, yaw: Math.PI }),
};
export const depthOf = (name) => `/${name}/depth/image_raw`;

/** The robot starts at (1, 2) and drives along +y, so that no mix-up of axes goes unseen. */
export const baseAt = (metres) => ({
  position: [1, 2 + metres, 0],
  orientation: fromRollPitchYaw(0, 0, Math.PI / 2),
});
/** A low box that it comes too near to see, a crate farther on, and a pillar behind it. */
export const hall = {
  shapes: [
    solid('box', [0.3, 0.3, 0.12], [1, 3.8, 0]),
    solid('box', [0.5, 0.5, 0.6], [0, 5.5, 0]),
    solid('box', [0.3, 0.3, 1], [1.5, 0, 0]),
  ],
};

export const capture = (world, base, name = 'front', seed = 1) =>
  sensor.capture(world, compose(base, mounts[name]), new Random(seed)).frame;

export function link(time, parent, child, { position, orientation }, topic = '/tf') {
  const [[x, y, z], [qx, qy, qz, w]] = [position, orientation];
  const transform = { translation: { x, y, z }, rotation: { x: qx, y: qy, z: qz, w } };
  const header = { stamp: toStamp(time), frame_id: parent };
  const message = { transforms: [{ header, child_frame_id: child, transform }] };
  return { topic, type: 'tf2_msgs/TFMessage', message };
}

/**
 * All that the robot publishes at one moment. Its `base` lies `raised` above the ground, and with
 * `fixed: null` it has no odometry.
 */
export function moment(time, metres, options = {}) {
  const { cameras = ['front'], world = hall, fixed = 'odom', base = 'base_footprint' } = options;
  const lift = (z) => ({ position: [0, 0, z], orientation: [0, 0, 0, 1] });
  const { raised = 0 } = options;
  const odometry = fixed ? [link(time, fixed, base, compose(baseAt(metres), lift(raised)))] : [];
  const { width, height, fx, fy, cx, cy } = camera;
  const frames = cameras.flatMap((name) => {
    const shared = { header: { stamp: toStamp(time), frame_id: name }, width, height };
    const { values } = capture(world, baseAt(metres), name, Math.round(10 * time));
    const data = new Uint8Array(Uint16Array.from(values, (z) => Math.round(1000 * z)).buffer);
    const info = { ...shared, k: [fx, 0, cx, 0, fy, cy, 0, 0, 1] };
    const image = { ...shared, encoding: '16UC1', step: 2 * width, data };
    return [
      link(0, base, name, compose(lift(-raised), mounts[name]), '/tf_static'),
      { topic: `/${name}/depth/camera_info`, type: 'sensor_msgs/CameraInfo', message: info },
      { topic: depthOf(name), type: 'sensor_msgs/Image', message: image },
    ];
  });
  return [...odometry, ...frames];
}

/** 1.2 m in 2.4 s. `optionsAt` gives `moment`'s options for each step, and may add messages. */
export const drive = (optionsAt = () => ({}), start = 100) =>
  Array.from({ length: 25 }, (_, step) => {
    const [time, options] = [start + step / 10, optionsAt(step)];
    return [...(options.more?.(time) ?? []), ...moment(time, step / 20, options)];
  });

/** Logs the moments 0.1 s apart, whatever their stamps. */
export const writeBag = (path, moments) =>
  pipeline(
    encodeMcap(moments.map((messages, step) => ({ stamp: toStamp(100 + step / 10), messages }))),
    createWriteStream(path),
  );

/** The messages of an MCAP file, as a function of their topic. */
export async function readBag(path) {
  const bag = await openBag(await openFile(path));
  const all = [];
  for await (const raw of bag.messages(new Set(bag.channels.map(({ name }) => name))))
    all.push([raw.channel.name, decodeMessage(raw)]);
  return (topic) => all.filter(([name]) => name === topic).map(([, message]) => message);
}

/** The values of an OccupancyGrid's cells within `radius` of a point, each once. */
export function cellsAt({ info, data }, x, y, radius = 0.05) {
  const { resolution, width, height, origin } = info;
  const found = new Set();
  for (let cell = 0; cell < width * height; cell++) {
    const cellX = origin.position.x + ((cell % width) + 0.5) * resolution;
    const cellY = origin.position.y + (Math.floor(cell / width) + 0.5) * resolution;
    if (Math.hypot(cellX - x, cellY - y) <= radius) found.add(data[cell]);
  }
  return found.size > 0 ? [...found].sort((a, b) => a - b) : [-1];
}

/** The OccupancyGrid that nav2's map_server makes of a map's two files, by its trinary rule. */
export function loadMap(path) {
  const text = readFileSync(path, 'utf8');
  const field = (name) => new RegExp(`^${name}: (.*)$`, 'm').exec(text)[1];
  const [x, y] = /^origin:([^a-z]*)/m
    .exec(text)[1]
    .match(/-?[\d.]+/g)
    .map(Number);
  const image = readFileSync(join(dirname(path), field('image')));
  const [header, ...size] = /^P5\s(\d+) (\d+)\s255\s/.exec(image.toString('latin1'));
  const [width, height] = size.map(Number);
  const data = Array.from({ length: width * height }, (_, cell) => {
    const row = height - 1 - Math.floor(cell / width);
    const shade = image[header.length + row * width + (cell % width)] / 255;
    const occupancy = Number(field('negate')) ? shade : 1 - shade;
    if (occupancy > Number(field('occupied_thresh'))) return 100;
    return occupancy < Number(field('free_thresh')) ? 0 : -1;
  });
  const info = {
    resolution: Number(field('resolution')),
    width,
    height,
    origin: { position: { x, y } },
  };
  return { info, data };
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeCameraYaml, writeDepthPng, writeMaskPng } from '@scenewise/formats/frames';
import { writeRgbPng } from '@scenewise/formats/frames';
import { cameraWithFieldOfView } from '@scenewise/geometry';
import { formatSteps } from '@scenewise/sdk';
import { breakfastScript, createDepthSensor, demonstrate } from '@scenewise/simulator';
import { generateRoom, mountCamera, Random, solid } from '@scenewise/simulator';
import { repository } from '../../cli/src/command.fixture.js';

export const rosFixture = (name) => join(repository, 'packages/ros/fixtures', name);
export const markup = '<img src=x onerror=alert(1)>';
export const breakfast = formatSteps(demonstrate('breakfast', breakfastScript, 60, new Random(1)));
export const photo = writeRgbPng({ width: 2, height: 2 }, new Uint8Array(12));

export const pluginText = (name, rating, imports = '') => `${imports}
  export default { name: '${name}', apiVersion: 1, heuristics: {
    link: { description: ${JSON.stringify(markup)}, create: () => ({ rate: () => ${rating} }) },
  } };`;

export const camera = cameraWithFieldOfView(160, 120, 1);
export const cameraYaml = writeCameraYaml(camera);

/** A box whose near face is 2 m ahead of a camera at that height. */
export const boxFrame = (height = 0.8) =>
  createDepthSensor({ camera }).capture(
    { shapes: [solid('box', [0.5, 0.6, 1], [2.25, 0, 0])] },
    mountCamera({ height, pitch: 0.3 }),
  ).frame;

/** A labelled folder of rooms, with frames that are named 1, 2 and so on. */
export function rooms(folder, seeds, { view = 1, metresPerCount = 0.001 } = {}) {
  const own = cameraWithFieldOfView(160, 120, view);
  const files = { [`${folder}/camera.yaml`]: writeCameraYaml(own) };
  seeds.forEach((seed, index) => {
    const { world, worldFromCamera } = generateRoom(new Random(seed));
    const { frame, labels } = createDepthSensor({ camera: own }).capture(world, worldFromCamera);
    files[`${folder}/${index + 1}.depth.png`] = writeDepthPng(frame, metresPerCount);
    files[`${folder}/${index + 1}.labels.png`] = writeMaskPng(frame, labels);
  });
  return files;
}

/** A ROS 2 bag's folder, with four frames, tf and detections. */
export const bagFolder = (folder) =>
  Object.fromEntries(
    ['metadata.yaml', 'mcap.mcap'].map((name) => [
      `${folder}/${name}`,
      readFileSync(rosFixture(`bags/mcap/${name}`)),
    ]),
  );

/** Numbers to 7 decimals and no timings, since browsers and Node may round a sine differently. */
export const comparable = (value) =>
  JSON.parse(
    typeof value === 'string' || Buffer.isBuffer(value) ? String(value) : JSON.stringify(value),
    (key, item) => {
      if (key === 'milliseconds') return undefined;
      return typeof item === 'number' ? Number(item.toFixed(7)) + 0 : item;
    },
  );

/** What the studio shows of one of the command's lines. */
export const detectionIn = ({ status, unknownShare, ground, obstacles, drops }) =>
  comparable({ status, unknownShare, ground, obstacles, drops });

/** An obstacle model, with each learnt axis pointing one way. Rounding decides an eigenvector's sign. */
export function comparableModel(text) {
  const model = JSON.parse(String(text));
  const { projection, points } = model.learnt.manifold;
  projection.forEach((row, axis) => {
    const sign = Math.sign(
      row.reduce((most, one) => (Math.abs(one) > Math.abs(most) ? one : most)),
    );
    projection[axis] = row.map((one) => sign * one);
    for (const point of points) point[axis] *= sign;
  });
  return comparable(model);
}

const part = (type, x, y) => ({ type, position: [x, y, 0], orientation: [0, 0, 0, 1] });
export const kit = [
  part('Plate', 0, 0),
  part('Cup', 0.3, 0.1),
  part('Fork', -0.3, 0),
  part('Jug', 0, 0.4),
];
/** The kit with some fields of one part changed. */
export const kitWith = (type, change) =>
  kit.map((one) => (one.type === type ? { ...one, ...change } : one));
export const inUnit = (unit, objects) =>
  objects.map((one) => ({
    ...one,
    position: one.position.map((x) => x * { m: 1, cm: 100, mm: 1000 }[unit]),
  }));
export const linesOf = (...steps) => steps.map((step) => JSON.stringify(step)).join('\n');
export const kitRecording = linesOf(...Array(8).fill({ scene: 'kit', objects: kit }));

/**
 * A camera that drives past a box, with `seconds` and `metres` between its frames. FOLDER.csv has its
 * own poses, and FOLDER-base.csv those of a base on which its mount is 0,0,0.8,0,0.4,0.
 */
export function walk(folder, count, seconds, metres = 0.5) {
  const world = { shapes: [solid('box', [0.5, 0.6, 1], [2.25, 0.8, 0])] };
  const files = { [`${folder}/camera.yaml`]: cameraYaml };
  const [own, base] = [[], []];
  for (let step = 0; step < count; step++) {
    const [time, x] = [1 + seconds * step, metres * step];
    const pose = mountCamera({ x, height: 0.8, pitch: 0.4 });
    const { frame } = createDepthSensor({ camera }).capture(world, pose);
    files[`${folder}/${step}.png`] = writeDepthPng(frame);
    own.push([time, pose.position, pose.orientation].join());
    base.push([time, x, '0,0,0,0,0,1'].join());
  }
  const tableOf = (rows) => ['time,x,y,z,qx,qy,qz,qw', ...rows].join('\n');
  return { ...files, [`${folder}.csv`]: tableOf(own), [`${folder}-base.csv`]: tableOf(base) };
}

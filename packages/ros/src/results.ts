// Results as standard messages, which costmaps take and which RViz and Foxglove show.
import { concatenate, transformPoints } from '@scenewise/formats/frames';
import { compose, identity, norm } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import type { Recognition } from '@scenewise/ism-tree';
import type { Detection, OccupancyGrid, Scan } from '@scenewise/obstacles';
import type { Observation, SourceFrame } from '@scenewise/plugin-api';
import { Marker, marker, markerArray } from './markers.js';
import {
  frameName,
  outgoing,
  tfMessage,
  toJsonMessage,
  toPoseMessage,
  toStamp,
} from './messages.js';
import type { Header, Outgoing, Output } from './messages.js';
import { thinned } from './thinning.js';

const float32 = 7;
/** Metres by which a scan's `range_max` lies past its last mark, which would be discarded at it. */
const pastMarks = 0.01;
/** The share of the beams with no mark that may be free for less than `range_max`, if no mark is farther. */
const openShare = 0.25;

export const sensorFrameOf = ({ frame }: SourceFrame): string =>
  frameName(frame.frameId ?? 'camera');
export const levelFrameOf = (source: SourceFrame): string => `${sensorFrameOf(source)}_level`;

/**
 * One frame's boxes, and whichever of the clouds, the scan and the grid its detection has, all with
 * the sensor's stamp. The last two are in a level frame at the camera, which goes out on /tf.
 */
export function obstacleMessages(source: SourceFrame, detection: Detection): Outgoing[] {
  const { frame, stamp = toStamp(frame.time ?? 0), namedFromCamera = identity() } = source;
  const { points, scan, grid, cameraFromLevel } = detection;
  const header = { stamp, frame_id: sensorFrameOf(source) };
  const level = { stamp, frame_id: levelFrameOf(source) };
  const namedFromLevel = compose(namedFromCamera, { ...cameraFromLevel, position: [0, 0, 0] });

  const boxes = (['obstacle', 'drop'] as const).flatMap((kind) =>
    detection[`${kind}s`].map((box) =>
      marker(kind, Marker.cube, compose(namedFromCamera, box), box.size),
    ),
  );
  const cloud = (name: Output, ...parts: Float32Array[]): Outgoing => {
    const all = parts.length === 1 ? parts[0] : concatenate(parts, Float32Array);
    const named = source.namedFromCamera ? transformPoints(namedFromCamera, all) : all;
    return outgoing(name, cloudMessage(header, named));
  };
  return [
    tfMessage(header, level.frame_id, namedFromLevel),
    ...(points
      ? [
          cloud('marking', points.obstacles, points.drops),
          cloud('clearing', thinned(points.ground)),
        ]
      : []),
    ...(scan ? [scanMessage('scan', level, scan)] : []),
    ...(grid ? [gridMessage('grid', level, grid, -norm(cameraFromLevel.position))] : []),
    markerArray('obstacles', header, boxes),
  ];
}

/** A recogniser's answer, or a tracker's. */
export type SceneAnswer = Pick<Recognition, 'scenes' | 'time' | 'frameId'>;

/** An answer as JSON, since no standard message holds it, and as markers on its members. */
export function sceneMessages({ objects }: Observation, answer: SceneAnswer): Outgoing[] {
  const header = {
    stamp: toStamp(Math.max(answer.time ?? 0, 0)),
    frame_id: answer.frameId ?? 'map',
  };
  const markers = answer.scenes.flatMap(({ scene, confidence, pose, members }) => {
    const [x, y, z] = pose.position;
    const above = { ...identity(), position: [x, y, z + 0.2] as Vec3 };
    return [
      {
        ...marker('name', Marker.text, above, [0, 0, 0.06]),
        text: `${scene} ${confidence.toFixed(2)}`,
      },
      ...members.map(({ index }) =>
        marker(
          'member',
          Marker.sphere,
          { ...identity(), position: objects[index].position },
          [0.06, 0.06, 0.06],
        ),
      ),
    ];
  });
  return [toJsonMessage('scenes', answer), markerArray('scene_markers', header, markers)];
}

function cloudMessage(header: Header, points: Float32Array): object {
  return {
    header,
    height: 1,
    width: points.length / 3,
    fields: ['x', 'y', 'z'].map((name, axis) => ({
      name,
      offset: 4 * axis,
      datatype: float32,
      count: 1,
    })),
    is_bigendian: false,
    point_step: 12,
    row_step: points.byteLength,
    data: new Uint8Array(points.buffer, points.byteOffset, points.byteLength),
    is_dense: true,
  };
}

/**
 * A costmap clears a beam of Infinity up to `range_max`, which all beams share. So that is kept short,
 * and a beam with nothing on it is Infinity only if its floor was seen that far, and otherwise unknown.
 */
export function scanMessage(
  name: Output,
  header: Header,
  { angleMin, angleIncrement, ranges, free }: Scan,
): Outgoing {
  const reach = reachOf(ranges, free);
  return outgoing(name, {
    header,
    angle_min: angleMin,
    angle_max: angleMin + angleIncrement * (ranges.length - 1),
    angle_increment: angleIncrement,
    range_min: 0,
    range_max: reach,
    ranges: beamsWithin(reach, ranges, free),
  });
}

function reachOf(ranges: Float32Array, free: Float32Array): number {
  const open = new Float32Array(free.length);
  let [count, reach] = [0, pastMarks];
  for (let beam = 0; beam < ranges.length; beam++) {
    if (Number.isFinite(ranges[beam])) reach = Math.max(reach, ranges[beam] + pastMarks);
    else if (free[beam] > 0) open[count++] = free[beam];
  }
  return Math.max(
    Math.fround(reach),
    open
      .subarray(0, count)
      .sort()
      .at(openShare * count) ?? 0,
  );
}

function beamsWithin(reach: number, ranges: Float32Array, free: Float32Array): Float32Array {
  const beams = ranges.slice();
  for (let beam = 0; beam < beams.length; beam++)
    if (!Number.isFinite(beams[beam])) beams[beam] = free[beam] >= reach ? Infinity : NaN;
  return beams;
}

/**
 * A sign of life, in the one form that nav2 can watch for: a scan. Its beams are unknown, so it marks
 * and clears nothing.
 */
export function heartbeatMessage(header: Header): Outgoing {
  const [ranges, free] = [Float32Array.of(NaN, NaN), new Float32Array(2)];
  return scanMessage('heartbeat', header, { angleMin: 0, angleIncrement: 1, ranges, free });
}

/** `z` is that of the ground in the header's frame. */
export function gridMessage(
  name: Output,
  header: Header,
  { resolution, width, height, origin, cells }: OccupancyGrid,
  z: number,
): Outgoing {
  const corner = toPoseMessage({ ...identity(), position: [...origin, z] });
  return outgoing(name, {
    header,
    info: { map_load_time: header.stamp, resolution, width, height, origin: corner },
    data: cells,
  });
}

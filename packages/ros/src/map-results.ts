// A fused map as standard messages.
import { compose, identity, invert, relative } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import type { TrackedObstacle } from '@scenewise/mapping';
import type { OccupancyGrid, Scan } from '@scenewise/obstacles';
import type { PlacedFrame } from './frame-assembler.js';
import { Marker, marker, markerArray } from './markers.js';
import { tfMessage, toJsonMessage, toStamp, toXyz } from './messages.js';
import type { Outgoing, Stamp } from './messages.js';
import { gridMessage, scanMessage, sensorFrameOf } from './results.js';

/** What a map shows at one moment. Parts that are absent are not published. */
export interface MapView {
  /** The fixed frame. */
  frameId: string;
  /** Those of the newest frame that was fused. */
  time: number;
  stamp?: Stamp;
  /** The z of the ground under the robot. */
  floor: number;
  grid?: OccupancyGrid;
  /** All round the frame that it names. */
  scan?: Scan & { frameId: string };
  obstacles?: TrackedObstacle[];
}

export function mapMessages(view: MapView): Outgoing[] {
  const { frameId, time, stamp = toStamp(Math.max(time, 0)), floor, grid, scan, obstacles } = view;
  const header = { stamp, frame_id: frameId };
  const messages = [];
  if (grid) messages.push(gridMessage('map', header, grid, floor));
  if (scan) messages.push(scanMessage('map_scan', { stamp, frame_id: scan.frameId }, scan));
  if (obstacles) {
    const markers = obstacles.flatMap((obstacle) => markersOf(obstacle, floor));
    messages.push(
      toJsonMessage('tracks', { time, frameId, obstacles }),
      markerArray('track_markers', header, markers),
    );
  }
  return messages;
}

/** The outline, the id, and an arrow to where the thing will be in a second. */
function markersOf(obstacle: TrackedObstacle, floor: number): object[] {
  const { id, kind, footprint, position, velocity, height } = obstacle;
  const [x, y] = position;
  const at = (place: Vec3): Pose => ({ ...identity(), position: place });
  const through = (points: number[][]): object[] => points.map(([a, b]) => toXyz([a, b, 0]));
  const outline = through([...footprint, ...footprint.slice(0, 1)]);
  const markers: object[] = [
    { ...marker(kind, Marker.lineStrip, at([0, 0, floor]), [0.02, 0, 0]), points: outline },
    {
      ...marker('name', Marker.text, at([x, y, floor + height + 0.1]), [0, 0, 0.12]),
      text: `${id}`,
    },
  ];
  if (velocity.every((speed) => speed === 0)) return markers;
  const arrow = marker('velocity', Marker.arrow, at([x, y, floor]), [0.03, 0.08, 0]);
  return [...markers, { ...arrow, points: through([[0, 0], velocity]) }];
}

/** For a file only: on a robot, tf has these links already. */
export function poseMessages(source: PlacedFrame, stamp: Stamp): Outgoing[] {
  if (!source.world) return [];
  const { frameId, worldFromCamera, base } = source.world;
  const sensor = sensorFrameOf(source);
  const worldFromSensor = compose(worldFromCamera, invert(source.namedFromCamera ?? identity()));
  const link = (parent: string, child: string, pose: Pose): Outgoing[] =>
    child === parent || child === frameId
      ? []
      : [tfMessage({ stamp, frame_id: parent }, child, pose)];
  if (!base) return link(frameId, sensor, worldFromSensor);
  return [
    ...link(frameId, base.frameId, base.worldFromBase),
    ...link(base.frameId, sensor, relative(base.worldFromBase, worldFromSensor)),
  ];
}

// Messages as they come from bags and from rosbridge, in ROS 1 and ROS 2.
import { checkOrientation, checkVector } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';

export interface Stamp {
  sec: number;
  nanosec: number;
}

export interface Header {
  stamp: Partial<Record<'sec' | 'secs' | 'nanosec' | 'nsec' | 'nsecs', number>>;
  frame_id: string;
}

export type Xyz = Record<'x' | 'y' | 'z', number>;
export type Xyzw = Record<'x' | 'y' | 'z' | 'w', number>;

export interface PoseMessage {
  position: Xyz;
  orientation: Xyzw;
}

export function stampOf({ stamp }: Header): Stamp {
  return {
    sec: stamp.sec ?? stamp.secs ?? 0,
    nanosec: stamp.nanosec ?? stamp.nsec ?? stamp.nsecs ?? 0,
  };
}

export function toStamp(seconds: number): Stamp {
  const microseconds = Math.round(seconds * 1e6);
  const sec = Math.floor(microseconds / 1e6);
  return { sec, nanosec: 1000 * (microseconds - 1e6 * sec) };
}

/** The stamp in seconds. Many drivers leave it at zero, and then the time of arrival serves. */
export function timeOf(header: Header, arrival: number): number {
  const { sec, nanosec } = stampOf(header);
  return sec + nanosec / 1e9 || arrival;
}

/** tf treats `/map` and `map` as one frame. */
export function frameName(id: string): string {
  return id.replace(/^\//, '');
}

export function toVector({ x, y, z }: Xyz, name = 'position'): Vec3 {
  return checkVector(name, [x, y, z]);
}

export function toPose(position: Xyz, { x, y, z, w }: Xyzw): Pose {
  return { position: toVector(position), orientation: checkOrientation([x, y, z, w]) };
}

export function toXyz([x, y, z]: Readonly<Vec3>): Xyz {
  return { x, y, z };
}

export function toPoseMessage({ position, orientation: [x, y, z, w] }: Pose): PoseMessage {
  return { position: toXyz(position), orientation: { x, y, z, w } };
}

/** A message to publish or to store, with ROS 2's field names. */
export interface Outgoing {
  topic: string;
  type: string;
  message: object;
}

/** The namespace of every topic that is published here. */
export const outputPrefix = '/scenewise/';

export const textType = 'std_msgs/String';
const [cloud, scan] = ['sensor_msgs/PointCloud2', 'sensor_msgs/LaserScan'];
const [grid, markers] = ['nav_msgs/OccupancyGrid', 'visualization_msgs/MarkerArray'];

/** The types of the topics that are published here, by their own names. */
export const frameOutputs = {
  marking: cloud,
  clearing: cloud,
  scan,
  obstacles: markers,
  heartbeat: scan,
};
export const mapOutputs = { map: grid, map_scan: scan, tracks: textType, track_markers: markers };
export const sceneOutputs = { scenes: textType, scene_markers: markers, events: textType };
const outputs = { ...frameOutputs, ...mapOutputs, ...sceneOutputs, grid };

export type Output = keyof typeof outputs;

export function outgoing(name: Output, message: object): Outgoing {
  return { topic: outputPrefix + name, type: outputs[name], message };
}

/** For results that no standard message holds. */
export function toJsonMessage(name: string, value: object): Outgoing {
  return { topic: outputPrefix + name, type: textType, message: { data: JSON.stringify(value) } };
}

/** The pose of `child` in the header's frame. */
export function tfMessage(header: Header, child: string, pose: Pose): Outgoing {
  const { position: translation, orientation: rotation } = toPoseMessage(pose);
  const transforms = [{ header, child_frame_id: child, transform: { translation, rotation } }];
  return { topic: '/tf', type: 'tf2_msgs/TFMessage', message: { transforms } };
}

// What RViz and Foxglove draw.
import type { Pose, Vec3 } from '@scenewise/geometry';
import { outgoing, toPoseMessage, toXyz } from './messages.js';
import type { Header, Outgoing, Output } from './messages.js';

export const Marker = { arrow: 0, cube: 1, sphere: 2, lineStrip: 4, text: 9 };
const deleteAll = 3;
const colours = {
  obstacle: { r: 0.84, g: 0.37, b: 0, a: 0.6 },
  drop: { r: 0.94, g: 0.89, b: 0.26, a: 0.6 },
  edge: { r: 0.8, g: 0.47, b: 0.65, a: 0.6 },
  velocity: { r: 0.34, g: 0.71, b: 0.91, a: 1 },
  member: { r: 0, g: 0.62, b: 0.45, a: 0.9 },
  name: { r: 1, g: 1, b: 1, a: 1 },
};

export function marker(kind: keyof typeof colours, type: number, pose: Pose, size: Vec3): object {
  // RViz refuses a marker with a side of 0, and a wall's box can be that thin.
  const scale = toXyz(
    type === Marker.cube ? (size.map((side) => Math.max(side, 0.01)) as Vec3) : size,
  );
  return { ns: kind, type, pose: toPoseMessage(pose), scale, color: colours[kind] };
}

/** The markers replace all earlier ones. */
export function markerArray(name: Output, header: Header, markers: object[]): Outgoing {
  const all = [{ action: deleteAll }, ...markers].map((fields, id) => ({
    header,
    id,
    ...fields,
  }));
  return outgoing(name, { markers: all });
}

import { checkImageSize } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { gather } from './binary-grid.js';
import type { Layout } from './binary-grid.js';
import type { ImageSize } from './image-frame.js';
import { refuse } from '../refuse.js';
import type { TextRows } from './text-rows.js';

/** Points as a file or message holds them, in its own axes. With a side of 1, it has no grid. */
export interface PointCloud extends ImageSize {
  points: Float32Array;
  amplitude?: Float32Array;
  labels?: Uint32Array;
  /** The sensor's pose in the frame of the points, where the file gives one. */
  viewpoint?: Pose;
}

const amplitudeNames = ['amplitude', 'intensity', 'scalar_intensity'];

/** The fields that hold the position, the amplitude and the label; the last two may be empty. */
function pickFields<Field extends { name: string }>(fields: readonly Field[]): Field[][] {
  const named = (name: string): Field[] =>
    fields.filter((field) => field.name.toLowerCase() === name).slice(0, 1);
  const position = ['x', 'y', 'z'].flatMap(named);
  if (position.length < 3) {
    const names = fields.slice(0, 20).map(({ name }) => name);
    refuse(`The cloud needs the fields x, y and z, but has ${names.join(', ') || 'none'}.`);
  }
  return [position, amplitudeNames.flatMap(named).slice(0, 1), named('label')];
}

/** Whether the three numbers from `at` are a point: finite, and not the zeros that stand for none. */
export function isPointAt(points: Float32Array, at: number): boolean {
  const extent = Math.abs(points[at]) + Math.abs(points[at + 1]) + Math.abs(points[at + 2]);
  return extent > 0 && extent < Infinity;
}

export function emptyCloud(): PointCloud {
  return { width: 0, height: 1, points: new Float32Array() };
}

export function gatherCloud(
  bytes: Uint8Array,
  { width, height }: ImageSize,
  fields: readonly (Layout & { name: string })[],
): PointCloud {
  if (width * height === 0) return emptyCloud();
  const [position, amplitude, label] = pickFields(fields);
  const size = { width, height };
  const cloud: PointCloud = { ...size, points: gather(bytes, size, position, Float32Array) };
  if (amplitude.length > 0) cloud.amplitude = gather(bytes, size, amplitude, Float32Array);
  if (label.length > 0) cloud.labels = gather(bytes, size, label, Uint32Array);
  return cloud;
}

/** A cloud from rows of text with `length` numbers each. */
export function parseCloud(
  rows: TextRows,
  { width, height }: ImageSize,
  length: number,
  fields: readonly { name: string; column: number }[],
): PointCloud {
  if (width * height === 0) return emptyCloud();
  checkImageSize(width, height);
  const groups = pickFields(fields).map((group) => group.map(({ column }) => column));
  const [position, amplitude, label] = rows.columns(width * height, length, groups);
  const cloud: PointCloud = { width, height, points: new Float32Array(position) };
  if (amplitude.length > 0) cloud.amplitude = new Float32Array(amplitude);
  if (label.length > 0) cloud.labels = new Uint32Array(label);
  return cloud;
}

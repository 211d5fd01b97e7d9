// The encodings of the rosbridge protocol.
import { isRecord } from '@scenewise/errors';
import { decode } from 'cborg';
import { maxRecordBytes } from '../../bag/bag.js';

/** One request or answer. */
export interface Operation {
  op: string;
  [field: string]: unknown;
}

/** Undefined for what is not an operation of the protocol. */
export function fromWire(data: Buffer, isBinary: boolean): Operation | undefined {
  try {
    const value: unknown = isBinary ? decode(data) : fromJson(data.toString());
    return isRecord(value) && typeof value.op === 'string' ? (value as Operation) : undefined;
  } catch {
    return undefined;
  }
}

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // rosbridge writes a bare NaN in arrays of fixed length, such as a covariance.
    return JSON.parse(text.replace(/(?<=[[,:] ?)(NaN|-?Infinity)(?=[,\]}])/g, 'null'));
  }
}

/** In JSON, rosbridge sends the data of an image or a cloud as base64, or as a list. */
export function withBytes(message: unknown): unknown {
  if (!isRecord(message)) return message;
  const { data } = message;
  if (typeof data === 'string') return { ...message, data: Buffer.from(data, 'base64') };
  return Array.isArray(data) ? { ...message, data: Uint8Array.from(data as number[]) } : message;
}

/** A message as pieces of standard JSON. Its one long array, if it has any, is written by itself. */
export function toJson(type: string, message: object, isRos1: boolean): string[] {
  const [rest, ...array] =
    type === 'sensor_msgs/LaserScan' ? splitScan(message as Scan) : splitData(message);
  const json = JSON.stringify(rest);
  // Within a text, the quotes would be escaped.
  const text = isRos1 ? json.replace(/\{"sec":(-?\d+),"nanosec":/g, '{"secs":$1,"nsecs":') : json;
  return array.length > 0 ? [text.slice(0, -1), ...array, '}'] : [text];
}

function splitData(message: object): [object, ...string[]] {
  const { data, ...rest } = message as { data?: unknown };
  if (data instanceof Int8Array) return [rest, ',"data":[', data.join(), ']'];
  if (!(data instanceof Uint8Array)) return [message];
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  return [rest, ',"data":"', bytes.toString('base64'), '"'];
}

interface Scan {
  range_min: number;
  ranges: ArrayLike<number>;
}

/** Millimetres. The standard lets a range below a scan's `range_min` mean "discard". */
const leastRange = 8;

/**
 * JSON has no NaN, and the server refuses both a bare one and null. Nor has it Infinity, but every
 * parser reads 1e999 as that. Whole millimetres are far quicker to write than a float's digits.
 */
function splitScan({ ranges, ...rest }: Scan): [object, ...string[]] {
  const texts = Array.from(ranges, (metres) => {
    if (Number.isNaN(metres)) return '0';
    return metres === Infinity ? '1e999' : `${Math.max(Math.floor(1000 * metres), leastRange)}e-3`;
  });
  const least = Math.max(rest.range_min, (leastRange - 0.5) / 1000);
  return [{ ...rest, range_min: least }, ',"ranges":[', texts.join(), ']'];
}

/** Joins the fragments of a large message. The server gives them all one id, so only order counts. */
export class Fragments {
  #parts: string[] = [];
  #length = 0;

  /** The whole text, once its last fragment has come. */
  add({ num, total, data }: Operation): string | undefined {
    if (num === 0) [this.#parts, this.#length] = [[], 0];
    if (num !== this.#parts.length || typeof data !== 'string') return undefined;
    if ((this.#length += data.length) > maxRecordBytes) return undefined;
    return this.#parts.push(data) === total ? this.#parts.splice(0).join('') : undefined;
  }
}

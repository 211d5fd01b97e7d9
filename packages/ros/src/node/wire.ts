// The encodings of the rosbridge protocol.
import { isRecord } from '@scenewise/errors';
import { decode } from 'cborg';
import { maxRecordBytes } from '../bag/bag.js';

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

/** Standard JSON, with bytes as base64. It has no Infinity, but every parser reads 1e999 as that. */
export function toJson(value: unknown): string {
  if (value instanceof Uint8Array)
    return `"${Buffer.from(value.buffer, value.byteOffset, value.length).toString('base64')}"`;
  // A grid has too many cells to go through them one by one.
  if (value instanceof Int8Array) return `[${value.join()}]`;
  if (Array.isArray(value) || ArrayBuffer.isView(value))
    return `[${Array.from(value as unknown[], toJson).join()}]`;
  if (typeof value === 'object' && value !== null) {
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${toJson(item)}`).join()}}`;
  }
  if (value === Infinity || value === -Infinity) return value > 0 ? '1e999' : '-1e999';
  return JSON.stringify(value);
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

import { parse } from '@foxglove/rosmsg';
import { MessageWriter } from '@foxglove/rosmsg2-serialization';
import { definitionOf } from './definitions.js';
import type { Outgoing } from './messages.js';

const writers = new Map<string, MessageWriter>();

/** A message as ROS 2 sends and stores it. */
export function encodeCdr({ type, message }: Outgoing): Uint8Array {
  const writer = writers.get(type) ?? new MessageWriter(parse(definitionOf(type), { ros2: true }));
  writers.set(type, writer);
  return writer.writeMessage(withRoomForText(message));
}

/** The writer gives a text one byte for each character and cuts off the rest, so this pads it to its bytes. */
function withRoomForText(value: unknown): unknown {
  if (typeof value === 'string')
    return /^[\0-\x7f]*$/.test(value)
      ? value
      : value.padEnd(new TextEncoder().encode(value).length);
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  let fields = value as Record<string, unknown>;
  for (const key in fields) {
    const padded = typeof fields[key] === 'number' ? fields[key] : withRoomForText(fields[key]);
    if (!Object.is(padded, fields[key]))
      fields = Object.assign(Array.isArray(fields) ? [] : {}, fields, { [key]: padded });
  }
  return fields;
}

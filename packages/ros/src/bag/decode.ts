import { parse } from '@foxglove/rosmsg';
import { MessageReader as Ros1Reader } from '@foxglove/rosmsg-serialization';
import { MessageReader as Ros2Reader } from '@foxglove/rosmsg2-serialization';
import { messageOf, quote } from '@scenewise/errors';
import { refuse } from '@scenewise/formats/frames';
import { definitionOf } from '../definitions.js';
import { MAX_RECORD_BYTES } from './bag.js';
import type { Channel, RawMessage } from './bag.js';
import { decompressZstd, isZstd } from './decompress.js';

type Decoder = (data: Uint8Array) => unknown;

const decoders = new WeakMap<Channel, Decoder>();

/** A message's fields, by the definition in its bag, or else by that of current ROS 2. */
export function decodeMessage({ channel, time, data }: RawMessage): unknown {
  try {
    const decode = decoders.get(channel) ?? createDecoder(channel);
    decoders.set(channel, decode);
    return decode(data);
  } catch (error) {
    refuse(
      `${channel.name} at ${time} s cannot be read as a ${channel.type} (${messageOf(error)}).`,
      error,
    );
  }
}

function createDecoder({ type, encoding, definition }: Channel): Decoder {
  if (encoding === 'ros1') {
    const reader = new Ros1Reader(parse(definition));
    return (data) => reader.readMessage(data);
  }
  if (encoding !== 'cdr') refuse(`its encoding is ${quote(encoding)}, not ros1 or cdr`);
  const reader = new Ros2Reader(parse(definition.trim() || definitionOf(type), { ros2: true }));
  // rosbag2 can compress each message by itself.
  return (data) =>
    reader.readMessage(isZstd(data) ? decompressZstd(data, MAX_RECORD_BYTES).bytes : data);
}
